{{ config(materialized='per_ride', schema='intermediate', meta={'only': 'int_lap_candidates'}) }}

with seconds as not materialized (
    select * from {{ ref('int_ride_seconds') }}
),

candidates as (
    select * from {{ ref('int_lap_candidates') }}
),

checkpoints as (
    select * from {{ ref('lap_route_points') }}
),

-- A position that repeats and then jumps is a receiver without a signal. One that repeats and
-- then moves on is a rider at rest, and its last repeat says when the rest ended.
fixes as (
    select
        ride_id,
        second,
        speed_m_s,
        latitude,
        longitude
    from seconds
    where latitude is not null
    window ride as (partition by ride_id order by second)
    qualify
        (latitude, longitude) is distinct from lag((latitude, longitude)) over ride
        or {{ metres_between(
            'latitude', 'longitude', 'lead(latitude) over ride', 'lead(longitude) over ride'
        ) }} between 0.001 and {{ var('max_speed_m_s') }}
),

-- Over six fixes GPS noise cancels, so that it neither lengthens the track nor turns it round.
moves as (
    select
        *,
        lead(second, 1, second + 1) over ride - second as gap_s,
        lead(latitude, 1, latitude) over ride - latitude as latitude_change,
        lead(longitude, 1, longitude) over ride - longitude as longitude_change,
        lead(second, 3, second + 1) over ride - lag(second, 3, second) over ride as span_s,
        (lead(latitude, 3, latitude) over ride - lag(latitude, 3, latitude) over ride)
        * 111195 / span_s as north_m_s,
        (lead(longitude, 3, longitude) over ride - lag(longitude, 3, longitude) over ride)
        * 111195 * cos(radians(latitude)) / span_s as east_m_s,
        sqrt(north_m_s * north_m_s + east_m_s * east_m_s) as track_m_s,
        case
            when gap_s > 1
                then {{ metres_between(
                    'latitude', 'longitude',
                    '(latitude + latitude_change)', '(longitude + longitude_change)'
                ) }}
            when track_m_s < if(speed_m_s < 0.5, 3, 1) then 0
            when track_m_s < {{ var('max_speed_m_s') }} then track_m_s
            else 0
        end as step_m,
        gap_s between 2 and {{ var('lap_signal_loss_s') }} + 1 as is_bridged
    from fixes
    window ride as (partition by ride_id order by second)
),

odometer as (
    select
        *,
        sum(step_m) over ride - step_m as track_m,
        -- The road ridden without a signal, if it was ridden at up to 1.5 times the speed before.
        if(is_bridged, greatest(1.5 * speed_m_s * gap_s, 1.5 * step_m), 0) as unseen_step_m,
        sum(unseen_step_m) over ride - unseen_step_m as unseen_m,
        unnest(range(if(is_bridged, gap_s, 1))) as into_gap_s
    from moves
    window ride as (partition by ride_id order by second rows unbounded preceding)
),

-- A short loss of signal is crossed in a straight line. Metres count from the route's start.
track as (
    select
        odometer.ride_id,
        candidates.route,
        (odometer.second + into_gap_s)::int as second,
        into_gap_s / gap_s as gap_share,
        track_m + gap_share * step_m as track_m,
        unseen_m + gap_share * unseen_step_m as unseen_m,
        east_m_s,
        north_m_s,
        (longitude + gap_share * longitude_change - start_longitude)
        * 111195 * cos(radians(start_latitude)) as east_m,
        (latitude + gap_share * latitude_change - start_latitude) * 111195 as north_m
    from odometer
    inner join candidates on odometer.ride_id = candidates.ride_id
),

-- Each checkpoint is filed under the four squares that its circle touches, so the join is a hash.
{% set square_m = 2 * var('lap_radius_m') %}
squares as (
    select
        route,
        checkpoint,
        east_km * 1000 as east_m,
        north_km * 1000 as north_m,
        sin(bearing_rad) as heading_east,
        cos(bearing_rad) as heading_north,
        floor(east_m / {{ square_m }} + corners.east) as square_east,
        floor(north_m / {{ square_m }} + corners.north) as square_north
    from checkpoints
    cross join (values (-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)) as corners (east, north)
),

near as (
    select
        track.* exclude (east_m, north_m),
        squares.checkpoint,
        track.east_m - squares.east_m as off_east_m,
        track.north_m - squares.north_m as off_north_m,
        off_east_m * squares.heading_east + off_north_m * squares.heading_north as beyond_m
    from track
    inner join squares
        on
            track.route = squares.route
            and floor(track.east_m / {{ square_m }}) = squares.square_east
            and floor(track.north_m / {{ square_m }}) = squares.square_north
    where
        off_east_m * off_east_m + off_north_m * off_north_m <= pow({{ var('lap_radius_m') }}, 2)
        and track.east_m_s * squares.heading_east + track.north_m_s * squares.heading_north > -1
),

-- However long a rider waits by a checkpoint, it is one visit until some road has been ridden.
returns as (
    select
        *,
        coalesce(track_m - lag(track_m) over checkpoint_in_ride > {{ square_m }}, true) as is_return
    from near
    window checkpoint_in_ride as (partition by ride_id, route, checkpoint order by second)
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
