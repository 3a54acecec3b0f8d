select
    * exclude (page, overview_page),
    slug(overview_page) as slug,
    link_to('races/overview', overview_page) as overview_link,
    if(
        state != 'ridden' and getvariable('only_rider') is null,
        link_to('races/selection', overview_page), null
    ) as selection_link,
    if(page is null, overview_link, link_to('races', page)) as link
from reporting.site_races
