select * exclude (rider, difference_pct) from scores.plan_forecasts
