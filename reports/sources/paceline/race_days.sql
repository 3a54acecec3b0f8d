select
    * exclude (page),
    slug(page) as slug,
    link_to('races', page) as link,
    link_to('riders', rider) as rider_link
from reporting.site_race_days
