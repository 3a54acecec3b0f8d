{{ config(materialized='view') }}

-- A second device that adds less than this is as good as a copy.
{% set least_given_s = 60 %}

with fates as (
    select
        parts.recording_id,
        parts.ride_date,
        own.ride_id,
        coalesce(own.ride_id = parts.part_id, false) as is_ride,
        case
            when is_ride then null
            when shares.given_s >= least({{ least_given_s }}, own.length_s / 2) then [
                'imported',
                concat('Joined to ', rides.source_file, ', to which it gives ', {{ spoken_s('given_s') }})
            ]
            when rides.ride_id is not null then ['duplicate', 'The same ride as ' || rides.source_file]
            else case parts.left_out
                when 'excluded'
                    then ['skipped', concat_ws(': ', 'Excluded by overrides.csv', parts.override_note)]
                when 'after_as_of' then ['skipped', 'Ridden after the as_of date in paceline.toml']
                when 'future' then [
                    'failed',
                    'The ride is dated ' || parts.ride_date || ', in the future. '
                    || 'Give it a set_date row in overrides.csv.'
                ]
                when 'undated' then [
                    'failed',
                    'The ride has no date. Name the file for its local start, like '
                    || '2025-06-30-09-15-00, or give it a set_date row in overrides.csv.'
                ]
                when 'vehicle' then [
                    'failed', 'All of it was recorded in a vehicle. If not, give it a trim row of 0:00:00-.'
                ]
                else ['failed', 'Its trim row in overrides.csv keeps none of its records.']
            end
        end as fate
    from {{ ref('int_parts') }} as parts
    left join {{ ref('int_duplicates') }} as duplicates using (part_id)
    left join {{ ref('int_part_shares') }} as shares using (part_id)
    left join {{ ref('int_ride_parts') }} as own
        on coalesce(duplicates.kept_part_id, parts.part_id) = own.part_id
    left join {{ ref('int_rides') }} as rides on own.ride_id = rides.ride_id
)

select
    * exclude (fate),
    fate[1] as status,
    fate[2] as reason
from fates
