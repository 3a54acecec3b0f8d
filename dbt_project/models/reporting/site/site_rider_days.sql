select
    days.rider,
    days.day,
    round(days.training_load) as training_load,
    days.is_load_estimate,
    days.load_source,
    days.fitness,
    days.fatigue,
    days.form
from {{ ref('known_form') }} as days
inner join {{ ref('riders') }} as riders on days.rider = riders.rider
where days.day <= riders.last_ride_date + {{ var('fitness_days') }}
