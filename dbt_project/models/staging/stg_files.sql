select * from {{ source('ingest', 'files') }}
