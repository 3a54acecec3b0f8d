{{ config(materialized='per_ride', meta={'only': 'int_lap_candidates'}) }}

{% set radius_m = var('lap_radius_m') %}

with checkpoints as (
    select
        route,
        checkpoint,
        east_km * 1000 as east_m,
        north_km * 1000 as north_m,
        sin(bearing_rad) as heading_east,
        cos(bearing_rad) as heading_north
    from {{ ref('lap_route_points') }}
),

near as (
    select
        track.* exclude (east_m, north_m),
        line.checkpoint,
        (track.east_m - line.east_m) * line.heading_east
        + (track.north_m - line.north_m) * line.heading_north as beyond_m
    from {{ ref('int_route_tracks') }} as track
    {{ join_within(radius_m, 'track', 'checkpoints', 'line') }}
    -- Not against the route's direction, give or take a metre a second.
    where track.east_m_s * line.heading_east + track.north_m_s * line.heading_north > -1
),

-- However long a rider waits by a checkpoint, it is one visit until some road has been ridden.
returns as (
    select
        *,
        coalesce(track_m - lag(track_m) over in_ride > 2 * {{ radius_m }}, true) as is_return
    from near
    window in_ride as (partition by ride_id, route, checkpoint order by second)
),

numbered as (
    select
        *,
        count_if(is_return) over (partition by ride_id, route, checkpoint order by second) as visit
    from returns
),

-- The start counts when the rider last leaves it, any other checkpoint when the rider first
-- reaches it. A visit that never crosses the line counts where it came nearest.
visits as (
    select
        ride_id,
        route,
        checkpoint,
        arg_min(
            { 'second': second + (checkpoint = 0 and beyond_m < 0)::int, 'track_m': track_m },
            if(
                checkpoint = 0,
                (greatest(beyond_m, 0), beyond_m = 0, -second),
                (greatest(-beyond_m, 0), false, second)
            )
        ) as passed,
        min(unseen_m) as unseen_before_m,
        max(unseen_m) as unseen_after_m
    from numbered
    group by ride_id, route, checkpoint, visit
)

select
    ride_id,
    route,
    checkpoint,
    passed.second as passed_s,
    round(passed.track_m, 1) as track_m,
    round(unseen_before_m, 1) as unseen_before_m,
    round(unseen_after_m, 1) as unseen_after_m
from visits
