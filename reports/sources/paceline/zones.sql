select zones.*
from marts.weekly_zones as zones
inner join marts.riders as riders on zones.rider = riders.rider
where riders.last_ride_date - zones.week_start < 26 * 7
