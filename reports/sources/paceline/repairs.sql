select * from reporting.site_repairs
