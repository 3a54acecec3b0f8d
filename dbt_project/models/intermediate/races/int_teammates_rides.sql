{{ config(materialized='view') }}

-- Two rides are of one length within this share.
{% set like_share = 0.05 %}

with rides as (
    select * from {{ ref('int_stage_rides') }}
),

-- Of a known length the nearest, and the faster of two such. Else the longest.
likeliest as (
    select * from rides
    where not is_indoor and (stage_km is not null or (stages_of_day = 1 and not is_time_trial))
    qualify row_number() over (
        partition by race_day_id
        order by
            abs(distance_km / stage_km - 1) - mean_speed_km_h / 100 asc,
            recorded_s desc,
            ride_id asc
    ) = 1
)

select
    own.race_day_id,
    own.ride_id,
    count(*) as teammates,
    median(other.distance_km) as teammates_km,
    median(other.mean_speed_km_h) as teammates_km_h,
    -- Rows of one name and date may be different courses, so a start in common must be plain.
    count_if({{ set_off_together('own', 'other') }}) >= if(
        bool_or(own.is_shared or {{ tracks_meet('own', 'other') }}), 1, 2
    ) as started_with_them,
    min(abs(epoch(own.started_at - other.started_at))) as apart_s,
    max(other.distance_km / own.distance_km) < 1 + {{ like_share }}
    and count_if(other.distance_km / own.distance_km > 1 - {{ like_share }})
    >= 2 as all_stopped_here
from rides as own
inner join likeliest as other on own.stage_id = other.stage_id and own.rider != other.rider
group by own.race_day_id, own.ride_id
