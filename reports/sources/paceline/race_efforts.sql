select * from reporting.site_race_efforts
