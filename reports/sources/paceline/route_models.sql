select * from scores.route_models
