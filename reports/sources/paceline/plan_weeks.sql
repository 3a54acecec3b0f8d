select * from reporting.site_plan_weeks
