select
    style_riders.*,
    names.rider_name
from {{ ref('style_riders') }} as style_riders
inner join {{ ref('rider_names') }} as names using (rider)
where style_riders.is_usual
