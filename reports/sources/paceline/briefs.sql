select
    * exclude (page, brief_page),
    slug(brief_page) as slug,
    link_to('races/brief', brief_page) as link,
    link_to('races', page) as stage_link
from reporting.site_briefs
