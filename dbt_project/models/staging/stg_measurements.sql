select
    rider,
    date as measured_on,
    max(weight_kg) as weight_kg,
    max(ftp_w) as ftp_w
from {{ source('ingest', 'measurements') }}
where date <= coalesce({{ typed_as_of() }}, date)
group by all
