-- For a rider who has left, the days end once their fitness has faded.
select
    days.rider,
    days.day,
    round(days.training_load) as training_load,
    days.is_load_estimate,
    round(days.fitness, 1) as fitness,
    round(days.fatigue, 1) as fatigue,
    round(days.form, 1) as form
from marts.rider_days as days
inner join marts.riders as riders on days.rider = riders.rider
where days.day <= riders.last_ride_date + 42
