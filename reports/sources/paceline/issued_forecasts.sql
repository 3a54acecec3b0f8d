select * exclude (page), link_to('races', page) as race_link from reporting.site_issued_forecasts
