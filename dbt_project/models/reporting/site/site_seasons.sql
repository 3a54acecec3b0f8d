select
    seasons.*,
    names.rider_name
from {{ ref('rider_seasons') }} as seasons
inner join {{ ref('rider_names') }} as names using (rider)
