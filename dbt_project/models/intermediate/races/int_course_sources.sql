{{ config(materialized='view') }}

with profiled_routes as (
    select route from {{ ref('stg_route_points') }}
    where altitude_m is not null
),

sources as (
    select
        *,
        case
            when ride_id in (select rides.ride_id from {{ ref('int_ride_courses') }} as rides)
                then 'ride'
            when route in (select profiled_routes.route from profiled_routes) then 'route'
            when distance_km >= 1 and elevation_gain_m is not null then 'numbers'
            else 'none'
        end as course_source
    from {{ ref('race_days') }}
)

select
    race_day_id,
    route,
    distance_km,
    elevation_gain_m,
    max_altitude_m,
    course_source,
    course_source || ' ' || case course_source
        when 'ride' then ride_id::varchar
        when 'route' then route
        else race_day_id::varchar
    end as course
from sources
