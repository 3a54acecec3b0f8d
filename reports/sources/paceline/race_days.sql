-- Riders who share a race, a date and a stage share a page.
select
    days.* exclude (ride_id, race_start_date),
    slug(concat_ws(' ', days.race_date, lower(days.race), lower(days.stage))) as slug,
    '/races/' || slug || '/' as link,
    concat_ws(', ', days.race, days.stage) as title,
    case
        when days.is_time_trial and days.is_mountain then 'Mountain time trial'
        when days.is_time_trial then 'Time trial'
        when days.is_mountain then 'Mountain'
        when days.max_altitude_m is not null then 'Flat or hilly'
    end as terrain,
    rides.recorded_s,
    rides.mean_power_w,
    rides.weighted_power_w,
    rides.work_kj,
    rides.training_load,
    rides.is_load_estimate
from marts.race_days as days
left join marts.rides as rides on days.ride_id = rides.ride_id
