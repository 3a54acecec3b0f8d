{{ config(materialized='view') }}

-- Staff who have set the day's ride or its power aside need not be told of it.
with decided as (
    select * from {{ ref('int_parts') }}
    where is_excluded or is_power_distrusted
)

select
    race_days.rider,
    race_days.race_date as issue_date,
    rides.source_file,
    if(rides.ride_id is null, 'race_without_ride', 'race_without_power') as code,
    concat_ws(', ', race_days.race, race_days.stage)
    || if(rides.ride_id is null, ' has no ride.', ' has no usable power, so it is not scored.')
        as problem,
    if(
        rides.ride_id is null,
        'Add the ride file, or correct the row in races.csv.',
        'If another device recorded power, add its file. If none did, add checked in overrides.csv.'
    ) as advice
from {{ ref('race_days') }} as race_days
left join {{ ref('rides') }} as rides on race_days.ride_id = rides.ride_id
anti join decided on race_days.rider = decided.rider and race_days.race_date = decided.ride_date
where not race_days.is_coming and not race_days.has_outcome
