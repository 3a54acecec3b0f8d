select
    days.race_day_id,
    traces.* exclude (ride_id)
from {{ ref('race_days') }} as days
inner join {{ ref('race_traces') }} as traces on days.ride_id = traces.ride_id
