select
    race,
    year,
    rider,
    status,
    date as stop_date,
    stage as stop_stage
from {{ source('ingest', 'starters') }}
