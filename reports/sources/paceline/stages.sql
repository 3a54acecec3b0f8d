select * exclude (page), link_to('races', page) as link from reporting.site_stages
