{{ config(materialized='view') }}

with tempo as (
    select * from {{ ref('special_efforts') }}
    where kind = 'tempo'
)

-- Decimal, so that no sum over these days depends on the order of adding.
select
    rides.rider,
    rides.ride_date,
    sum(rides.recorded_s) as recorded_s,
    sum(rides.training_load::decimal(18, 3)) as training_load,
    sum(tempo.effort_s) as hard_s,
    least(coalesce(sum(rides.high_altitude_s), 0) / sum(rides.recorded_s), 1)::decimal(4, 3)
        as altitude_share
from {{ ref('rides') }} as rides
left join tempo on rides.ride_id = tempo.ride_id
group by all
