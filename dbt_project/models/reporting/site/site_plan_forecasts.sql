select
    forecasts.* exclude (rider, difference_pct),
    days.rider_name,
    days.race as race_name,
    days.race_date as race_day,
    days.page,
    coalesce(days.stage, days.race) as stage_name
from {{ ref('plan_forecasts') }} as forecasts
inner join {{ ref('race_pages') }} as days using (race_day_id)
