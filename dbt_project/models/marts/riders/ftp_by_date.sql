-- Every window ends the day before, so nothing here rests on its own day or a later one.
with history as (
    select
        rider,
        day,
        round({{ var('ftp_share') }} * nullif(max(best_w) over ftp_days, 0), 3) as estimate_w,
        coalesce(sum(power_rides) over ftp_days, 0) as power_rides,
        if(
            count(peak_heart_rate_bpm) over peak_days >= {{ var('min_estimate_rides') }},
            quantile_disc(peak_heart_rate_bpm, {{ var('peak_heart_rate_quantile') }})
                over peak_days,
            {{ var('assumed_peak_heart_rate_bpm') }}
        ) as peak_heart_rate_bpm,
        count(*) filter (is_at_altitude) over altitude_days as recent_altitude_days
    from {{ ref('int_rider_calendar') }}
    window
        days as (partition by rider order by day),
        ftp_days as (days rows between {{ var('ftp_window_days') }} preceding and 1 preceding),
        peak_days as (
            days rows between {{ var('peak_heart_rate_days') }} preceding and 1 preceding
        ),
        altitude_days as (
            days rows between {{ var('acclimatisation_window_days') }} preceding and 1 preceding
        )
),

tests as (
    select * from {{ ref('stg_measurements') }}
    where ftp_w is not null
),

weighings as (
    select * from {{ ref('stg_measurements') }}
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
