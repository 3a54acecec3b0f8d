{{ config(materialized='per_ride', schema='intermediate', meta={'only': 'int_rides'}) }}

-- Each recorded place counts once, however long the rider stayed there.
with points as (
    select distinct
        seconds.ride_id as course,
        seconds.distance_m,
        seconds.altitude_m
    from {{ ref('int_ride_seconds') }} as seconds
    inner join {{ ref('int_rides') }} as rides on seconds.ride_id = rides.ride_id
    where seconds.records > 0 and not rides.is_indoor
)

select
    course as ride_id,
    * exclude (course)
from ({{ measure_courses('points') }})
