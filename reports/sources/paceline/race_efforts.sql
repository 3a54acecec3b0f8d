select
    days.race_day_id,
    efforts.* exclude (ride_id, mean_altitude_m)
from marts.race_days as days
inner join marts.best_efforts as efforts on days.ride_id = efforts.ride_id
where efforts.effort_rank <= 2
