select
    lap_styles.*,
    names.rider_name
from {{ ref('lap_styles') }} as lap_styles
inner join {{ ref('rider_names') }} as names using (rider)
