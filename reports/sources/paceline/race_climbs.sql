select * from reporting.site_race_climbs
