select
    laps.* exclude (ride_id, started_at, longest_stop_s),
    row_number() over (partition by route, rider, ride_date order by started_at) as lap_of_day,
    names.rider_name
from {{ ref('laps') }} as laps
inner join {{ ref('rider_names') }} as names using (rider)
