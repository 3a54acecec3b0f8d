select * from reporting.site_race_traces
