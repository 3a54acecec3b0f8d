select
    plan_weeks.*,
    names.rider_name
from {{ ref('plan_weeks') }} as plan_weeks
inner join {{ ref('rider_names') }} as names using (rider)
