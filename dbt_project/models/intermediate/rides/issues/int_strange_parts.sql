{{ config(materialized='view') }}

-- Two devices on one rider agree within these, if both ran for this share of each other's time.
{% set pulse_bpm, start_m, shared = 6, 5000, 0.9 %}

with parts as (
    select
        rides.*,
        parts.* exclude (part_id, preference),
        parts.pulse_sum / nullif(parts.heart_rate_blocks, 0) as pulse_bpm
    from {{ ref('int_ride_parts') }} as rides
    inner join {{ ref('int_parts') }} as parts using (part_id)
    where rides.parts > 1
)

select
    other.rider,
    other.ride_date as issue_date,
    other.source_file,
    'two_people' as code,
    'It was recorded at the same time as ' || main.source_file
    || ', but in another place or with another pulse. The two count as one ride.' as problem,
    'If one is a teammate''s, move it to their folder. If not, add checked in overrides.csv.'
        as advice
from parts as other
inner join parts as main on other.ride_id = main.part_id and other.part_id != main.part_id
where
    least(other.offset_s + other.length_s, main.offset_s + main.length_s)
    - greatest(other.offset_s, main.offset_s)
    >= {{ shared }} * greatest(other.length_s, main.length_s)
    and (
        abs(other.pulse_bpm - main.pulse_bpm) > {{ pulse_bpm }}
        or {{ metres_between(
            'other.first_latitude', 'other.first_longitude',
            'main.first_latitude', 'main.first_longitude'
        ) }} > {{ start_m }} + {{ var('max_riding_speed_m_s') }} * abs(other.offset_s - main.offset_s)
    )
