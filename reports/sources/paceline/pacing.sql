select * from reporting.site_pacing
