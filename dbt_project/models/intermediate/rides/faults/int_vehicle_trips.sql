{{ config(materialized='ephemeral') }}

-- What the road would ask of a rider who does not pedal, for that to be a passenger: with a resting
-- pulse, with a meter that reads 0 (as a share of the harder riding too), and in any case.
{% set resting_w, unpedalled_w, unpedalled_share, impossible_w = 150, 300, 1.3, 1200 %}
-- Down a steeper road than this, a rider who rests is still riding.
{% set descent = -0.03 %}
-- A drive may begin with this long in slow traffic, and this share of it is plainly driven.
{% set traffic_s, driven_share = 600, 0.4 %}

-- The start of a recording is its end, seen with time running backwards.
with blocks as (
    select
        *,
        side * block as turn,
        pedalling_records > records / 4 as is_pedalled,
        max(pedalling_records) over (partition by recording_id, part_id) > 0 as has_pedals,
        quantile_disc(road_power_w, 0.75) filter (is_pedalled)
            over (partition by recording_id, part_id) as harder_riding_w,
        ground_m_s < 2 * {{ var('standstill_m_s') }} or span_s is null as is_stop,
        not is_pedalled and ground_m_s > 2 * {{ var('min_riding_speed_m_s') }}
        and road_power_w > case
            when rise_m_s / ground_m_s < {{ descent }} then {{ impossible_w }}
            when heart_rate_bpm < {{ var('passenger_heart_rate_bpm') }} * if(has_pedals, 1, 0.85)
                then {{ resting_w }}
            when has_pedals and heart_rate_bpm is null and coalesce(power_w, max_cadence_rpm) = 0
                then greatest({{ unpedalled_w }}, {{ unpedalled_share }} * harder_riding_w)
            else {{ impossible_w }}
        end as is_driven,
        is_pedalled or (
            heart_rate_bpm > {{ var('riding_heart_rate_bpm') }} and not (is_driven or is_stop)
        ) as is_ridden
    from {{ ref('int_part_blocks') }}
    cross join unnest([-1, 1]) as sides (side)
),

ends as (
    select * from blocks
    qualify turn >= coalesce(
        max(turn) filter (is_ridden) over (partition by recording_id, part_id, side), turn
    )
),

approaches as (
    select
        *,
        min(turn) filter (is_driven) over (partition by recording_id, part_id, side)
            as first_driven,
        turn between first_driven - {{ traffic_s // block_s() }} and first_driven as is_approach
    from ends
),

-- The rider gets in at a stop, or else right after the last of the riding.
drives as (
    select * from approaches
    window one_side as (partition by recording_id, part_id, side)
    qualify turn >= coalesce(
        min(turn) filter (is_approach and is_stop and is_ridden is not true) over one_side,
        min(turn) filter (is_approach and is_ridden) over one_side,
        first_driven
    )
),

trips as (
    select
        recording_id,
        part_id,
        side,
        coalesce(max(last_pedalled_s) filter (is_ridden) + 1, min(first_s)) as from_s,
        coalesce(min(first_pedalled_s) filter (is_ridden) - 1, max(last_s)) as to_s,
        min(first_s) as earliest_s,
        max(last_s) as latest_s,
        avg(ground_m_s) filter (is_driven) as speed_m_s
    from drives
    group by all
    having
        count_if(is_driven) * {{ block_s() }} >= {{ var('vehicle_s') }}
        and count_if(is_driven) >= {{ driven_share }} * count_if(not is_stop)
)

select
    recording_id,
    part_id,
    'vehicle' as code,
    if(side = 1, 'end', 'start') as channel,
    if(side = 1, from_s, 0) as first_s,
    if(side = 1, latest_s, to_s) as last_s,
    concat(
        {{ spoken_s('latest_s - earliest_s') }}, ' at ', (3.6 * speed_m_s)::int,
        ' km/h without pedalling'
    ) as evidence
from trips
