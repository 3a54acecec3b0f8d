select
    new_bests.* exclude (ride_id),
    names.rider_name
from {{ ref('new_bests') }} as new_bests
inner join {{ ref('rider_names') }} as names using (rider)
