select weeks.*
from marts.rider_weeks as weeks
inner join marts.riders as riders on weeks.rider = riders.rider
where weeks.week_start <= riders.last_ride_date + 42
