select
    style_riders.*,
    names.rider_name
from {{ ref('style_riders') }} as style_riders
inner join {{ ref('rider_names') }} as names using (rider)
semi join {{ ref('route_models') }} using (route, configuration)
where style_riders.is_usual
