select * from reporting.site_rider_days
