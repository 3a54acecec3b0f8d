with rides as (
    select * from {{ ref('int_rides') }}
),

curves as (
    select * from {{ ref('ride_curves') }}
    where duration_s = {{ var('ftp_effort_s') }}
),

measurements as (
    select * from {{ ref('stg_measurements') }}
),

as_of as (
    select * from {{ ref('as_of') }}
),

calendar as (
    select
        rides.rider,
        unnest(generate_series(
            min(rides.ride_date), greatest(max(rides.ride_date), as_of.as_of_date), interval 1 day
        ))::date as day
    from rides
    cross join as_of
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
    left join curves on rides.ride_id = curves.ride_id
    group by all
),

-- Every window ends the day before, so nothing here rests on its own day or a later one.
history as (
    select
        rider,
        day,
        round({{ var('ftp_share') }} * nullif(max(best_w) over ftp_window, 0), 3) as estimate_w,
        coalesce(sum(power_rides) over ftp_window, 0) as power_rides,
        if(
            count(peak_heart_rate_bpm) over last_year >= {{ var('min_estimate_rides') }},
            quantile_disc(peak_heart_rate_bpm, 0.95) over last_year,
            {{ var('assumed_peak_heart_rate_bpm') }}
        ) as peak_heart_rate_bpm,
        count(*) filter (is_at_altitude) over last_weeks as recent_altitude_days
    from calendar
    left join ride_days using (rider, day)
    window
        days as (partition by rider order by day),
        ftp_window as (days rows between {{ var('ftp_window_days') }} preceding and 1 preceding),
        last_year as (days rows between 365 preceding and 1 preceding),
        last_weeks as (
            days rows between {{ var('acclimatisation_window_days') }} preceding and 1 preceding
        )
),

tests as (
    select * from measurements
    where ftp_w is not null
),

weighings as (
    select * from measurements
    where weight_kg is not null
)

select
    history.rider,
    history.day,
    weighings.weight_kg,
    coalesce(tests.ftp_w, history.estimate_w) as ftp_w,
    tests.ftp_w is null as is_ftp_estimate,
    tests.ftp_w is null and history.power_rides < {{ var('min_estimate_rides') }}
        as is_ftp_provisional,
    round({{ var('threshold_heart_rate_share') }} * history.peak_heart_rate_bpm, 1)
        as threshold_heart_rate_bpm,
    history.recent_altitude_days >= {{ var('acclimatisation_days') }} as is_acclimatised
from history
asof left join tests on history.rider = tests.rider and history.day >= tests.measured_on
asof left join weighings
    on history.rider = weighings.rider and history.day >= weighings.measured_on
