select
    lap_exclusions.*,
    names.rider_name
from {{ ref('lap_exclusions') }} as lap_exclusions
inner join {{ ref('rider_names') }} as names using (rider)
