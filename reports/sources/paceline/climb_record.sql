select * from reporting.site_climb_record
