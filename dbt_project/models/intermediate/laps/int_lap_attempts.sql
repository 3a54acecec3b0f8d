{{ config(materialized='view') }}

-- The share by which a GPS track may outgrow its route.
{% set drift = 0.25 %}

with visits as (
    select
        visits.*,
        checkpoints.distance_m,
        checkpoints.length_m,
        checkpoints.grade_pct
    from {{ ref('int_checkpoint_visits') }} as visits
    inner join {{ ref('lap_route_points') }} as checkpoints using (route, checkpoint)
)

select
    visits.*,
    starts.passed_s as start_s,
    abs(visits.track_m - starts.track_m - visits.distance_m) as astray_m
from visits as starts
inner join visits
    on
        starts.ride_id = visits.ride_id
        and starts.route = visits.route
        and starts.passed_s <= visits.passed_s
where
    starts.checkpoint = 0
    and astray_m <= {{ var('lap_max_detour_m') }} + {{ drift }} * visits.distance_m
    + least(visits.unseen_after_m - starts.unseen_before_m, {{ drift }} * visits.length_m)
qualify row_number() over (
    partition by visits.ride_id, visits.route, start_s, visits.checkpoint
    order by astray_m, visits.passed_s
) = 1
