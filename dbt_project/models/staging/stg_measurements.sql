select
    rider,
    date as measured_on,
    concat_ws('/', 'measurements', rider, date) as source_file,
    max(weight_kg) as weight_kg,
    max(ftp_w) as ftp_w
from {{ source('ingest', 'measurements') }}
where date <= coalesce({{ typed_as_of() }}, date)
group by all
