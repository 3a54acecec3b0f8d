select * from reporting.site_record_cells
