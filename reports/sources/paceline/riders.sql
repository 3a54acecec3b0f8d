select
    status.* exclude (next_race_id),
    -- Charts and menus tell riders apart by name.
    if(
        count(*) over (partition by riders.name) > 1,
        riders.name || ' (' || riders.rider || ')', riders.name
    ) as name,
    slug(riders.rider) as slug,
    '/riders/' || slug(riders.rider) || '/' as link,
    riders.rides,
    fits.critical_power_w,
    fits.w_prime_kj,
    fits.fit_r2,
    fits.fit_error_w,
    fits.no_fit_reason,
    fits.is_provisional as is_fit_provisional
from marts.riders as riders
inner join marts.rider_status as status on riders.rider = status.rider
cross join marts.as_of as as_of
left join marts.critical_power as fits on riders.rider = fits.rider and as_of.as_of_date = fits.day
