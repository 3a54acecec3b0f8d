{{ config(materialized='ephemeral') }}

-- The running work stands still for as long as no power is read.
with silences as (
    select
        ride_id,
        count(*) filter (cadence_rpm > 0) as pedalling_s,
        count(*) filter (
            speed_m_s
            between {{ var('min_riding_speed_m_s') }} and {{ var('max_riding_speed_m_s') }}
        ) as rolling_s,
        count(*) filter (
            coalesce(speed_m_s >= {{ var('min_riding_speed_m_s') }}, true)
            and heart_rate_bpm > {{ var('riding_heart_rate_bpm') }}
        ) as straining_s,
        (arg_max(altitude_m, second) - arg_min(altitude_m, second))
        / nullif(max(distance_m) - min(distance_m), 0) < -{{ var('coasting_grade') }} as is_descent
    from {{ ref('int_ride_seconds') }}
    where power_w = 0 and is_recorded
    group by ride_id, work_mj
)

select
    ride_id,
    max(if(is_descent, 0, greatest(pedalling_s, rolling_s, straining_s)))::int as dead_meter_s
from silences
group by ride_id
having dead_meter_s >= {{ var('dead_meter_s') }}
