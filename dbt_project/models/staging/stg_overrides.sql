select
    source_file,
    action,
    factor,
    date as ride_date,
    from_s,
    to_s,
    stage,
    note
from {{ source('ingest', 'overrides') }}
