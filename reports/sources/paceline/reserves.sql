select * from reporting.site_reserves
