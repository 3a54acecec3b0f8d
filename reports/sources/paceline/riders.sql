select
    *,
    slug(rider) as slug,
    link_to('riders', rider) as link
from reporting.site_riders
