{% set weeks_shown = 26 %}

select zones.*
from {{ ref('weekly_zones') }} as zones
inner join {{ ref('riders') }} as riders on zones.rider = riders.rider
where riders.last_ride_date - zones.week_start < 7 * {{ weeks_shown }}
