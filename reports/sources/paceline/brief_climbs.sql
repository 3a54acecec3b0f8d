select * from reporting.site_brief_climbs
