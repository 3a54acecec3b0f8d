{{ config(materialized='ephemeral') }}

-- A jump that a like one takes back is a glitch, which int_ride_terrain sees through.
{% set like_share = 0.25 %}

with jumps as (
    select
        recording_id,
        part_id,
        first_s,
        last_s,
        rise_m_s * span_s as jump_m,
        list(rise_m_s * span_s) over (partition by recording_id, part_id) as jumps_m
    from {{ ref('int_part_blocks') }}
    where abs(rise_m_s) * {{ block_s() }} > {{ var('altitude_glitch_m') }}
),

calibrations as (
    select * from jumps
    where
        first_s < {{ var('calibration_s') }}
        and not list_bool_or(list_transform(
            jumps_m, lambda other: abs(other + jump_m) < {{ like_share }} * abs(jump_m)
        ))
)

-- What came before is shifted. The block of the jump holds both levels, and goes.
select
    recording_id,
    part_id,
    'altitude_calibrated' as code,
    unnest(['altitude_shift', 'altitude']) as channel,
    if(channel = 'altitude', calibrations.first_s, 0) as first_s,
    if(channel = 'altitude', calibrations.last_s, calibrations.first_s - 1) as last_s,
    round(jump_m, 1) as shift_m,
    'a jump of ' || jump_m::int || ' m' as evidence
from calibrations
