select * from reporting.site_zones
