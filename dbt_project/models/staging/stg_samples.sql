{{ config(materialized='view') }}

select * from {{ source('ingest', 'samples') }}
