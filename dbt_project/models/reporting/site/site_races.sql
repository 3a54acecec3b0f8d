select
    race_id,
    min(race) as race,
    arg_min(page, (not is_coming, race_date, page)) as page,
    arg_min(race_date, (not is_coming, race_date)) as race_date,
    if(count(distinct rider) = 1, min(rider_name), null) as only_rider_name,
    count(distinct race_date) as days,
    count(distinct rider) as riders,
    count(distinct race_date) filter (is_coming) as coming_days,
    count(distinct rider) filter (is_coming) as coming_riders
from {{ ref('race_pages') }}
group by race_id
