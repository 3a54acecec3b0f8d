-- A rider's own site sees too little of the calendar to tell what history has lost.
select * exclude (is_about_history), link_to('riders', rider) as rider_link
from reporting.site_data_issues
where not is_about_history or getvariable('only_rider') is null
