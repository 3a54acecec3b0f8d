{{ config(materialized='per_ride', meta={'only': 'int_rides'}) }}

with effort_ends as (
    select
        *,
        unnest([start_s, start_s + duration_s - 1]) as second
    from {{ ref('int_effort_windows') }}
),

terrain as (
    select
        effort_ends.* exclude (second),
        arg_max(seconds.altitude_m, second) - arg_min(seconds.altitude_m, second) as rise_m,
        max(coalesce(seconds.distance_m, 0)) - min(coalesce(seconds.distance_m, 0)) as run_m,
        avg(seconds.altitude_m) as altitude_m,
        count(seconds.altitude_m) = 2 as has_both_ends
    from effort_ends
    inner join {{ ref('int_ride_seconds') }} as seconds using (ride_id, second)
    group by all
)

select
    terrain.* exclude (rise_m, run_m, altitude_m, has_both_ends),
    if(
        has_both_ends and run_m >= {{ var('effort_grade_min_m') }} and not rides.is_indoor,
        round(100 * rise_m::double / run_m, 2), null
    ) as grade_pct,
    if(rides.is_indoor, null, terrain.altitude_m) as altitude_m
from terrain
inner join {{ ref('int_rides') }} as rides using (ride_id)
