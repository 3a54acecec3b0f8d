select
    race_days.*,
    names.rider_name,
    concat_ws(' ', race_days.race_date, lower(race_days.race), lower(race_days.stage)) as page,
    concat_ws(', ', race_days.race, race_days.stage) as title
from {{ ref('race_days') }} as race_days
inner join {{ ref('rider_names') }} as names using (rider)
