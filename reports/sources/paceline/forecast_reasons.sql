select
    race_day_id,
    reason_rank,
    reason
from scores.forecast_reasons
