{{ config(materialized='per_ride') }}

-- What a real sprint or interval does to the legs and the heart, at the least.
{% set cadence_rise_rpm, pulse_rise_bpm, pulse_lag_s = 10, 15, 8 %}
-- Legs also swell and fade, where a false reading stands like a block on its neighbours.
{% set least_share, shoulder_share = 0.8, 0.55 %}
-- No sprint has a tip this high and this short that stands so far above its neighbours.
{% set needle_w, needle_s = 1700, 2 %}
-- Speed and height alone decide at so many watts unexplained, and on the road after so long.
{% set gross_w, long_s, climb_grade = 1000, 60, 0.04 %}

with bursts as (
    select
        *,
        greatest(before_w, {{ road_power_w('mean_m_s', 'coalesce(rise_m_s, 0)') }}, 0) + greatest(
            {{ usual_mass_kg() }} / 2 * (pow(top_m_s, 2) - pow(before_m_s, 2)) / duration_s, 0
        ) as explained_w,
        -- Up a long climb, no headwind can hide the rest.
        duration_s >= {{ long_s }} and rise_m_s / mean_m_s > {{ climb_grade }} as is_climb,
        if(is_climb, 0, {{ var('unexplained_burst_w') }}) as leeway_w,
        burst_w - explained_w > greatest(leeway_w, explained_w) as is_unexplained,
        coalesce(
            cadence_rise_rpm >= {{ cadence_rise_rpm }}
            or (duration_s >= {{ pulse_lag_s }} and pulse_rise_bpm >= {{ pulse_rise_bpm }})
            or least_w < {{ least_share }} * burst_w
            or shoulder_w > {{ shoulder_share }} * burst_w,
            false
        ) and not coalesce(is_on_the_road and top_rpm = 0, false) as is_felt,
        burst_w >= {{ needle_w }} and duration_s <= {{ needle_s }}
        and shoulder_w < {{ shoulder_share }} * burst_w as is_needle,
        burst_w - explained_w > {{ gross_w }} or (is_on_the_road and duration_s >= {{ long_s }})
            as is_plain,
        (burst_w - {{ var('human_power_w') }}) * duration_s > {{ var('human_w_prime_kj') }} * 1000
            as is_superhuman
    from {{ ref('int_bursts') }}
)

select
    recording_id,
    part_id,
    if(is_superhuman, 'beyond_human', 'false_burst') as code,
    'power' as channel,
    first_s,
    last_s,
    concat(
        burst_w::int, ' W for ', {{ spoken_s('duration_s') }},
        if(is_superhuman, '', ', where road and speed took about ' || explained_w::int || ' W')
    ) as evidence
from bursts
where
    is_superhuman
    or is_needle
    or (is_unexplained and not is_felt and (has_speed or cadence_rise_rpm is not null))
    or (is_unexplained and has_speed and is_plain)
