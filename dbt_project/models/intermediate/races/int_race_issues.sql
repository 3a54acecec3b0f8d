{{ config(materialized='view') }}

-- Staff who have set the day's ride or its power aside need not be told of it.
with decided as (
    select * from {{ ref('int_parts') }}
    where is_excluded or is_power_distrusted
),

days as (
    select
        race_days.*,
        progress.shortfall,
        progress.seems_out,
        rides.source_file,
        concat_ws(', ', race_days.race, race_days.stage) as title,
        case
            when race_days.has_short_ride then 'race_ride_short'
            when race_days.ride_id is null then 'race_without_ride'
            else 'race_without_power'
        end as code
    from {{ ref('race_days') }} as race_days
    inner join {{ ref('int_race_progress') }} as progress using (race_day_id)
    left join {{ ref('rides') }} as rides
        on coalesce(race_days.ride_id, progress.short_ride_id) = rides.ride_id
    anti join decided on race_days.rider = decided.rider and race_days.race_date = decided.ride_date
    where
        not race_days.has_outcome and not race_days.is_abandoned
        and (race_days.has_short_ride or not race_days.is_coming)
        -- An abandon is one item, on the day that it began.
        and not (progress.seems_out and race_days.race_date > progress.stopped_on)
)

select
    rider,
    race_date as issue_date,
    source_file,
    code,
    title || case code
        when 'race_ride_short'
            then
                ' is not scored: the ride is ' || shortfall || '.'
                || if(seems_out, ' That looks like an abandon, so later stages are left out.', '')
        when 'race_without_ride' then ' has no ride.'
        else ' has no usable power, so it is not scored.'
    end as problem,
    case code
        when 'race_ride_short'
            then
                'Add the stage''s file, correct its length in races.csv, or add dnf'
                || coalesce(' with the stage ' || stage, '') || ' in starters.csv. '
                || 'If this file is the stage, add race in overrides.csv.'
        when 'race_without_ride'
            then 'Add the ride file, add dns in starters.csv, or correct races.csv.'
        else
            'If another device recorded power, add its file. '
            || 'If none did, add checked in overrides.csv.'
    end as advice
from days
