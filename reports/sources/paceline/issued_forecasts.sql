select
    rider,
    race_day_id,
    concat_ws(', ', race, stage) as title,
    race_date,
    duration_s,
    power_w,
    actual_w,
    error_pct,
    is_late
from scores.issued_forecasts
where is_final and actual_w is not null
qualify row_number() over (partition by duration_s order by race_date desc, race_day_id asc) <= 300
