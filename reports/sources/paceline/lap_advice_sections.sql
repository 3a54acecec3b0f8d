select * from reporting.site_lap_advice_sections
