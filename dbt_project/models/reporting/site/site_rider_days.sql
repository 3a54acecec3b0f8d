select
    days.rider,
    days.day,
    round(days.training_load) as training_load,
    days.is_load_estimate,
    round(days.fitness, 1) as fitness,
    round(days.fatigue, 1) as fatigue,
    round(days.form, 1) as form
from {{ ref('rider_days') }} as days
inner join {{ ref('riders') }} as riders on days.rider = riders.rider
where days.day <= riders.last_ride_date + {{ var('fitness_days') }}
