select * from reporting.site_curves
