select
    starters.race_id,
    names.rider_name
from {{ ref('starters') }} as starters
inner join {{ ref('rider_names') }} as names using (rider)
where starters.status = 'reserve'
