with race_days as (
    select * from {{ ref('race_days') }}
),

ride_courses as (
    select * from {{ ref('int_ride_courses') }}
),

route_points as (
    select * from {{ ref('stg_route_points') }}
    where altitude_m is not null
),

sourced as (
    select
        *,
        case
            when ride_id in (select ride_courses.ride_id from ride_courses) then 'ride'
            when route in (select route_points.route from route_points) then 'route'
            when distance_km >= 1 and elevation_gain_m is not null then 'numbers'
            else 'none'
        end as course_source
    from race_days
),

-- Three numbers become a typical profile: rolling roads, then a main climb that holds a third of
-- the height gained (all of it from 6% on), then its descent if there is room.
sketches as (
    select
        race_day_id,
        max_altitude_m,
        1000 * distance_km as length_m,
        greatest(elevation_gain_m, 1) as gain_m,
        gain_m / length_m as mean_grade,
        gain_m * least(greatest(mean_grade / 0.06, 1 / 3), 1) as climb_m,
        greatest(least(0.02 + 3 * mean_grade, 0.075), mean_grade) as grade,
        greatest(length_m - 2 * climb_m / grade, 0) as foot_m,
        greatest(ceil(2 * (gain_m - climb_m) / climb_m - 1e-9), 1) as hills,
        unnest(range(0, length_m::int, 50)) as distance_m
    from sourced
    where course_source = 'numbers'
),

points as (
    select
        'numbers ' || race_day_id as course,
        distance_m,
        coalesce(max_altitude_m, climb_m) - if(
            distance_m < foot_m,
            climb_m - (gain_m - climb_m) / hills
            * (1 - abs(2 * (distance_m * hills / foot_m % 1) - 1)),
            abs(climb_m - (distance_m - foot_m) * grade)
        ) as altitude_m
    from sketches
    union all
    select
        'route ' || route as course,
        distance_m,
        altitude_m
    from route_points
    semi join sourced on route_points.route = sourced.route and sourced.course_source = 'route'
),

measures as (
    {{ measure_courses('points') }}
    union all by name
    select
        * exclude (ride_id),
        'ride ' || ride_id as course
    from ride_courses
),

days as (
    select
        *,
        course_source || ' ' || case course_source
            when 'ride' then ride_id::varchar
            when 'route' then route
            else race_day_id::varchar
        end as course,
        course_source != 'numbers' or max_altitude_m is not null as knows_altitude,
        unnest({{ forecast_durations_s() }}) as duration_s
    from sourced
)

select
    days.race_day_id,
    days.duration_s,
    days.course_source,
    measures.elevation_gain_m,
    measures.biggest_climb_m,
    measures.demand,
    coalesce(measures.distance_km, nullif(round(days.distance_km, 1), 0)) as distance_km,
    coalesce(measures.reference_s, {{ level_reference_s('days.distance_km') }}) as reference_s,
    if(days.knows_altitude, coalesce(measures.max_altitude_m, days.max_altitude_m), null)
        as max_altitude_m,
    if(days.knows_altitude, measures.high_altitude_km, null) as high_altitude_km,
    if(days.knows_altitude, measures.key_altitude_m, null) as key_altitude_m
from days
left join measures on days.course = measures.course and days.duration_s = measures.duration_s
