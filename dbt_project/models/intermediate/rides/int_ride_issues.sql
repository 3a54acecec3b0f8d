{{ config(materialized='view') }}

with rides as (
    select * from {{ ref('rides') }}
)

select
    rides.rider,
    rides.ride_date as issue_date,
    rides.source_file,
    repairs.code,
    repairs.description || ' (' || if(
        repairs.unit = 's' and repairs.extent >= 120,
        round(repairs.extent / 60)::bigint || ' min',
        repairs.extent::bigint || ' ' || repairs.unit
    ) || ').' as problem,
    case
        when repairs.code in ('dead_meter', 'power_spike')
            then 'Check the meter. distrust_power in overrides.csv sets a ride''s power aside.'
        else 'Check the ride''s date. To correct it, use set_date in overrides.csv.'
    end as advice
from {{ ref('ride_repairs') }} as repairs
inner join rides on repairs.ride_id = rides.ride_id
where
    repairs.code in ('dead_meter', 'too_long')
    or (repairs.code = 'power_spike' and rides.has_power)
    or (repairs.code = 'clock_jump' and repairs.extent >= {{ var('new_ride_gap_s') }})

union all

select
    rider,
    ride_date as issue_date,
    source_file,
    'future_date' as code,
    'The ride is dated in the future.' as problem,
    'Correct it with set_date in overrides.csv.' as advice
from rides
where ride_date > current_date + 1
