{% set figures = 'race_day_id, duration_s, power_w, low_w, high_w' %}

with issued as (
    select {{ figures }} from {{ source('scores', 'forecast_history') }}
    qualify issued_at = max(issued_at) over (partition by race_day_id)
),

forecasts as (
    select * from {{ source('scores', 'forecasts') }}
),

-- A figure that stands on one side alone is new, or has been withdrawn.
differences as (
    select race_day_id
    from (
        select {{ figures }} from issued
        union all
        select {{ figures }} from forecasts
    )
    group by {{ figures }}
    having count(*) = 1
)

select
    race_day_id,
    forecasts.duration_s,
    forecasts.rider,
    race_days.race,
    race_days.stage,
    race_days.race_date,
    forecasts.model,
    forecasts.power_w,
    forecasts.low_w,
    forecasts.high_w,
    as_of.as_of_date
from forecasts
semi join differences using (race_day_id)
inner join {{ ref('race_days') }} as race_days using (race_day_id)
cross join {{ ref('as_of') }} as as_of
-- A look back, with later rides hidden, is no forecast to hold anyone to.
where not exists (
    select 1 from {{ ref('int_parts') }} as parts
    where parts.left_out = 'after_as_of'
)
