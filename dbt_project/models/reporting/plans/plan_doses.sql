select
    doses.*,
    gains.gain_pct,
    race_day_id in (
        select forecasts.race_day_id from {{ source('scores', 'forecasts') }} as forecasts
    ) as has_forecast
from {{ ref('training_doses') }} as doses
left join {{ ref('race_day_gains') }} as gains using (race_day_id)
