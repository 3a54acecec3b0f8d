with files as (
    select * from {{ ref('import_files') }}
),

rides as (
    select * from {{ ref('rides') }}
),

repairs as (
    select * from {{ ref('ride_repairs') }}
),

race_days as (
    select * from {{ ref('race_days') }}
),

overrides as (
    select * from {{ ref('stg_overrides') }}
),

-- A fault is settled once staff have excluded the file or distrusted its power.
open_files as (
    select files.* from files
    anti join overrides
        on
            starts_with(files.source_file || '/', overrides.source_file || '/')
            and overrides.action = 'exclude'
)

select
    rider,
    ride_date as issue_date,
    source_file,
    'file_' || status as code,
    reason as problem,
    if(
        status = 'failed',
        'Replace the file, or exclude it in overrides.csv.',
        'Download it from the device again, if you can.'
    ) as advice
from open_files
where status in ('failed', 'salvaged')

union all

select
    rides.rider,
    rides.ride_date as issue_date,
    rides.source_file,
    repairs.code,
    repairs.description || ' (' || if(
        repairs.unit = 's' and repairs.extent >= 120,
        round(repairs.extent / 60)::bigint || ' min',
        repairs.extent::bigint || ' ' || repairs.unit
    ) || ').' as problem,
    case
        when repairs.code in ('dead_meter', 'power_spike')
            then 'Check the meter. distrust_power in overrides.csv sets a ride''s power aside.'
        else 'Check the ride''s date. To correct it, use set_date in overrides.csv.'
    end as advice
from repairs
inner join rides on repairs.ride_id = rides.ride_id
where
    repairs.code in ('dead_meter', 'too_long')
    or (repairs.code = 'power_spike' and rides.has_power)
    or (repairs.code = 'clock_jump' and repairs.extent >= {{ var('new_ride_gap_s') }})

union all

select
    rider,
    ride_date as issue_date,
    source_file,
    'future_date' as code,
    'The ride is dated in the future.' as problem,
    'Correct it with set_date in overrides.csv.' as advice
from rides
where ride_date > current_date + 1

union all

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
        'If another device recorded power, add its file.'
    ) as advice
from race_days
left join rides on race_days.ride_id = rides.ride_id
where not race_days.is_coming and not race_days.has_outcome

union all

select
    null as rider,
    null as issue_date,
    overrides.source_file,
    'override_without_file' as code,
    'overrides.csv names a file that is not there, so ' || overrides.action || ' does nothing.'
        as problem,
    'Correct the name, or delete the row.' as advice
from overrides
anti join files on starts_with(files.source_file || '/', overrides.source_file || '/')
