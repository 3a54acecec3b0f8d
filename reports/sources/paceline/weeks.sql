select * from reporting.site_weeks
