select * from reporting.site_route_models
