with rides as (
    select * from {{ ref('int_rides') }}
),

calendar as (
    select
        rides.rider,
        unnest(generate_series(
            min(rides.ride_date), greatest(max(rides.ride_date), as_of.as_of_date), interval 1 day
        ))::date as day
    from rides
    cross join {{ ref('as_of') }} as as_of
    group by rides.rider, as_of.as_of_date
),

ride_days as (
    select
        rides.rider,
        rides.ride_date as day,
        max(curves.power_w) as best_w,
        count(*) filter (rides.has_power) as power_rides,
        max(rides.peak_heart_rate_bpm) as peak_heart_rate_bpm,
        max(rides.high_altitude_s) > 0 as is_at_altitude
    from rides
    left join {{ ref('ride_curves') }} as curves
        on rides.ride_id = curves.ride_id and curves.duration_s = {{ var('ftp_effort_s') }}
    group by all
)

select * from calendar
left join ride_days using (rider, day)
