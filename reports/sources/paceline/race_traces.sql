select
    days.race_day_id,
    traces.* exclude (ride_id)
from marts.race_days as days
inner join marts.race_traces as traces on days.ride_id = traces.ride_id
