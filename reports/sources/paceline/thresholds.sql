select * from reporting.site_thresholds
