select
    source_file,
    action,
    factor,
    date as ride_date,
    note
from {{ source('ingest', 'overrides') }}
