select * from reporting.site_seasons
