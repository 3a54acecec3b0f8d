{{ config(materialized='per_ride', meta={'only': 'rides'}) }}

with seconds as not materialized (
    select * from {{ ref('int_ride_seconds') }}
),

rides as (
    select * from {{ ref('rides') }}
),

lists as (
    select
        ride_id,
        {{ running_work() }} as work
    from seconds
    where work_mj is not null
    group by ride_id
),

durations as (
    select unnest(list_distinct({{ var('effort_durations_s') }})) as duration_s
),

-- Each rank takes the best of the windows left, and leaves those that lie clear of it.
after_rank_0 as (
    select
        lists.ride_id,
        durations.duration_s,
        durations.duration_s + {{ var('effort_clearance_s') }} as reach_s,
        []::bigint[] as taken,
        {{ window_scores('work', 'duration_s') }} as scores
    from lists
    cross join durations
),

{% for rank in range(1, var('effort_ranks') + 1) %}
    at_rank_{{ rank }} as (
        select
            *,
            list_max(scores) as best
        from after_rank_{{ rank - 1 }}
    ),

    after_rank_{{ rank }} as (
        select
            ride_id,
            duration_s,
            reach_s,
            list_append(taken, best) as taken,
            list_filter(
                scores, lambda score: abs((score & 1048575) - (best & 1048575)) >= reach_s
            ) as scores
        from at_rank_{{ rank }}
    ),
{% endfor %}

ranked as (
    select
        ride_id,
        duration_s,
        unnest(taken) as score,
        generate_subscripts(taken, 1)::int as effort_rank
    from after_rank_{{ var('effort_ranks') }}
),

efforts as materialized (
    select
        ride_id,
        duration_s,
        effort_rank,
        {{ window_power_w('score', 'duration_s') }} as power_w,
        {{ window_start_s('score') }} as start_s
    from ranked
    where score is not null
),

effort_ends as (
    select
        *,
        unnest([start_s, start_s + duration_s - 1]) as second
    from efforts
),

terrain as (
    select
        effort_ends.* exclude (second),
        arg_max(seconds.altitude_m, second) - arg_min(seconds.altitude_m, second) as rise_m,
        max(coalesce(seconds.distance_m, 0)) - min(coalesce(seconds.distance_m, 0)) as run_m,
        avg(seconds.altitude_m) as altitude_m,
        count(seconds.altitude_m) = 2 as has_both_ends
    from effort_ends
    inner join seconds using (ride_id, second)
    group by all
)

select
    terrain.ride_id,
    terrain.duration_s,
    terrain.effort_rank,
    terrain.power_w,
    terrain.start_s,
    if(
        terrain.has_both_ends and terrain.run_m >= 50 and not rides.is_indoor,
        round(100 * terrain.rise_m::double / terrain.run_m, 2), null
    ) as grade_pct,
    if(rides.is_indoor, null, round(terrain.altitude_m, 1)) as mean_altitude_m,
    round(terrain.power_w / rides.weight_kg, 3) as power_w_per_kg,
    round(terrain.power_w / (
        {{ sea_level_share('if(rides.is_indoor, null, altitude_m)', 'rides.is_acclimatised') }}
    ), 3) as sea_level_power_w
from terrain
inner join rides on terrain.ride_id = rides.ride_id
