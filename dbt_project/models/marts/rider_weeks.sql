with days as (
    select
        *,
        date_trunc('week', day)::date as week_start
    from {{ ref('rider_days') }}
),

rides as (
    select * from {{ ref('rides') }}
),

riding as (
    select
        rider,
        ride_date as day,
        sum(distance_km::decimal(18, 3)) as distance_km,
        sum(elevation_gain_m::decimal(18, 1)) as elevation_gain_m,
        sum(work_kj::decimal(18, 3)) as work_kj
    from rides
    group by all
)

select
    days.rider,
    days.week_start,
    sum(days.rides)::int as rides,
    round(sum(days.ride_h), 3) as ride_h,
    round(sum(days.training_load), 3) as training_load,
    bool_or(days.is_load_estimate) as is_load_estimate,
    coalesce(sum(riding.distance_km), 0)::double as distance_km,
    coalesce(sum(riding.elevation_gain_m), 0)::double as elevation_gain_m,
    coalesce(sum(riding.work_kj), 0)::double as work_kj,
    count(*) filter (days.high_altitude_h > 0)::int as high_altitude_days,
    round(sum(days.high_altitude_h), 3) as high_altitude_h
from days
left join riding on days.rider = riding.rider and days.day = riding.day
group by all
