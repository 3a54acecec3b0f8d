select * from reporting.site_past_forecasts
