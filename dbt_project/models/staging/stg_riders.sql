select
    rider,
    birth_year,
    pro_since,
    timezone,
    coalesce(name, rider) as name
from {{ source('ingest', 'riders') }}
