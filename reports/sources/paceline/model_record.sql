select * from reporting.site_model_record
