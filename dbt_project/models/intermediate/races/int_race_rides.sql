-- The fit of the day before: the race itself must not set the yardstick that it is judged by.
select distinct
    race_days.ride_id,
    fits.critical_power_w,
    fits.w_prime_kj,
    race_days.is_time_trial and race_days.has_outcome
    and not {{ is_ridden_as_a_team('race_days.race', 'race_days.stage') }} as is_solo_time_trial
from {{ ref('race_days') }} as race_days
left join {{ ref('critical_power') }} as fits
    on race_days.rider = fits.rider and race_days.race_date - 1 = fits.day
where race_days.ride_id is not null
