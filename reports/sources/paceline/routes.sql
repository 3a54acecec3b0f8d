select
    * exclude (is_stage),
    slug(route) as slug,
    '/routes/' || slug(route) || '/' as link
from marts.routes
where not is_stage
