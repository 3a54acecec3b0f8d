select
    race_day_id,
    is_forecast as has_forecast,
    forecast_basis as statement,
    forecast_record as record
from reporting.site_race_days
where forecast_basis is not null
