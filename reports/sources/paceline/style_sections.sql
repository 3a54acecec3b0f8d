select * from reporting.site_style_sections
