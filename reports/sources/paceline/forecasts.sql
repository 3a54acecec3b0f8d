select * exclude (model, rider) from scores.forecasts
