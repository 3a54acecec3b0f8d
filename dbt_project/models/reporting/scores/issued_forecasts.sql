with race_days as (
    select
        race_days.*,
        rides.started_at,
        count(*) over (partition by race_days.rider, race_days.race_date) = 1 as is_only_one
    from {{ ref('race_days') }} as race_days
    left join {{ ref('rides') }} as rides on race_days.ride_id = rides.ride_id
),

-- A renamed race keeps its forecasts, if the rider has just the one race day on that date.
issued as (
    select
        history.* exclude (race_day_id),
        coalesce(same.race_day_id, renamed.race_day_id, history.race_day_id) as race_day_id,
        coalesce(
            history.issued_at >= if(same.race_day_id is null, renamed.started_at, same.started_at),
            false
        ) as is_late
    from {{ source('scores', 'forecast_history') }} as history
    left join race_days as same on history.race_day_id = same.race_day_id
    left join race_days as renamed
        on
            history.rider = renamed.rider
            and history.race_date = renamed.race_date
            and renamed.is_only_one
),

outcomes as (
    select
        race_day_id,
        duration_s,
        actual_w
    from {{ ref('forecast_inputs') }}
    where horizon = 'race-day'
)

select
    issued_at,
    race_day_id,
    duration_s,
    rider,
    race,
    stage,
    race_date,
    as_of_date,
    model,
    power_w,
    low_w,
    high_w,
    rank() over (partition by race_day_id order by is_late asc, issued_at desc) = 1 as is_final,
    is_late,
    actual_w,
    {{ signed_error_pct() }} as error_pct,
    {{ is_covered() }} as is_covered
from issued
left join outcomes using (race_day_id, duration_s)
