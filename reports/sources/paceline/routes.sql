select
    *,
    slug(route) as slug,
    link_to('routes', route) as link
from reporting.site_routes
