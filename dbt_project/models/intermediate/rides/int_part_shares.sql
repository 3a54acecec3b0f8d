{{ config(materialized='per_ride') }}

with seconds as (
    select
        ride_id,
        unnest(part_ids) as part_id
    from {{ ref('int_ride_seconds') }}
    where part_ids is not null
)

select
    ride_id,
    part_id,
    count(*)::int as given_s
from seconds
group by all
