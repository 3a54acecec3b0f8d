{{ config(materialized='ephemeral') }}

-- The road ridden without a signal may have been ridden this much faster than the road before.
{% set unseen_speed_up = 1.5 %}

with odometer as (
    select
        *,
        gap_s between 2 and {{ var('lap_signal_loss_s') }} + 1 as is_bridged,
        sum(step_m) over ride - step_m as track_m,
        if(is_bridged, {{ unseen_speed_up }} * greatest(speed_m_s * gap_s, step_m), 0)
            as unseen_step_m,
        sum(unseen_step_m) over ride - unseen_step_m as unseen_m,
        unnest(range(if(is_bridged, gap_s, 1))) as into_gap_s
    from {{ ref('int_track_moves') }}
    window ride as (partition by ride_id order by second rows unbounded preceding)
)

-- A short loss of signal is crossed in a straight line.
select
    odometer.ride_id,
    candidates.route,
    (odometer.second + into_gap_s)::int as second,
    into_gap_s / gap_s as gap_share,
    track_m + gap_share * step_m as track_m,
    unseen_m + gap_share * unseen_step_m as unseen_m,
    east_m_s,
    north_m_s,
    {{ east_m('longitude + gap_share * longitude_change - start_longitude', 'start_latitude') }}
        as east_m,
    {{ north_m('latitude + gap_share * latitude_change - start_latitude') }} as north_m
from odometer
inner join {{ ref('int_lap_candidates') }} as candidates on odometer.ride_id = candidates.ride_id
