select weeks.*
from {{ ref('rider_weeks') }} as weeks
inner join {{ ref('riders') }} as riders on weeks.rider = riders.rider
where weeks.week_start <= riders.last_ride_date + {{ var('fitness_days') }}
