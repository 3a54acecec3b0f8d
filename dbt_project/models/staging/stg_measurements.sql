select
    rider,
    date as measured_on,
    max(weight_kg) as weight_kg,
    max(ftp_w) as ftp_w
from {{ source('ingest', 'measurements') }}
group by all
