select * from reporting.site_laps
