-- A lap's rank and place on the map tell of teammates. A rider's own site has no route_models.
select
    lap_styles.*,
    names.rider_name
from {{ ref('lap_styles') }} as lap_styles
inner join {{ ref('rider_names') }} as names using (rider)
semi join {{ ref('route_models') }} using (route, configuration)
