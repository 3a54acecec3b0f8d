{{ config(materialized='view') }}

-- Per-ride models read these files directly, so a rule added here would not reach them.
select * from {{ source('ingest', 'samples') }}
