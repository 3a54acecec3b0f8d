{{ config(materialized='per_ride', meta={'only': 'int_lap_splits'}) }}

-- A pause on a slower stretch than this was a stop. On a faster one than that, the wheel turned.
{% set paused_m_s, moving_m_s = 2, 4 %}

with splits as (
    select
        *,
        (to_m - from_m) / (to_s - from_s) as split_m_s,
        unnest(range(from_s, to_s))::int as second
    from {{ ref('int_lap_splits') }}
),

-- Progress along the route stands in for a speed that is missing or plainly wrong.
readings as (
    select
        splits.lap_id,
        splits.route,
        splits.ride_id,
        splits.second,
        splits.start_s,
        splits.split_m_s,
        splits.grade_pct,
        seconds.altitude_m,
        seconds.heart_rate_bpm,
        splits.from_m + splits.split_m_s * (splits.second - splits.from_s) as distance_m,
        case
            when not seconds.is_recorded and splits.split_m_s < {{ paused_m_s }} then 0
            when
                seconds.speed_m_s < {{ var('standstill_m_s') }}
                and splits.split_m_s > {{ moving_m_s }}
                then splits.split_m_s
            else coalesce(seconds.speed_m_s, splits.split_m_s)
        end as lap_speed_m_s,
        least(lap_speed_m_s, splits.split_m_s) < {{ var('standstill_m_s') }} as is_stopped,
        if(seconds.is_power_known or is_stopped, seconds.power_w, null) as power_w
    from splits
    inner join {{ ref('int_ride_seconds') }} as seconds
        on splits.ride_id = seconds.ride_id and splits.second = seconds.second
),

stops as (
    select
        *,
        second - max(if(is_stopped, start_s - 1, second)) over (
            partition by ride_id, lap_id order by second rows unbounded preceding
        ) as stopped_s
    from readings
),

steps as (
    select
        lap_id,
        route,
        ride_id,
        (second - start_s) // {{ var('lap_step_s') }} as step,
        min(second) as ride_s,
        count(*)::int as duration_s,
        round(min(distance_m), 3) as from_m,
        round(max(distance_m + split_m_s), 3) as to_m,
        max(stopped_s) as stopped_s,
        avg(lap_speed_m_s)::float as speed_m_s,
        avg(heart_rate_bpm)::float as heart_rate_bpm,
        avg(power_w)::float as power_w,
        avg(grade_pct)::float as grade_pct,
        avg(altitude_m)::float as altitude_m
    from stops
    group by all
)

-- The route's profile is the same for everyone. A route without heights takes the ride's own.
select
    * exclude (altitude_m) replace (
        coalesce(
            grade_pct,
            100 * (last(altitude_m) over around - first(altitude_m) over around)
            / greatest(
                last(from_m) over around - first(from_m) over around,
                {{ var('effort_grade_min_m') }}
            )
        )::float as grade_pct
    )
from steps
window around as (
    partition by ride_id, lap_id order by step rows between 3 preceding and 3 following
)
