{% set unseen_speed_m_s = 10 %}

with rides as (
    select * from {{ ref('int_rides') }}
),

checkpoints as (
    select * from {{ ref('lap_route_points') }}
),

-- A lap can fall short of its route's outermost points by what it may skip, or ride unseen.
areas as (
    select
        route,
        arg_min(latitude, checkpoint) as start_latitude,
        arg_min(longitude, checkpoint) as start_longitude,
        min(latitude) as min_latitude,
        max(latitude) as max_latitude,
        min(longitude) as min_longitude,
        max(longitude) as max_longitude,
        ({{ var('lap_max_skip_m') }} + {{ unseen_speed_m_s * var('lap_signal_loss_s') }})
        / {{ metres_per_degree() }} as slack,
        slack / cos(radians(start_latitude)) as sideways_slack
    from checkpoints
    group by route
)

select
    rides.ride_id,
    areas.route,
    areas.start_latitude,
    areas.start_longitude
from rides
inner join areas
    on
        rides.min_latitude <= areas.min_latitude + areas.slack
        and rides.max_latitude >= areas.max_latitude - areas.slack
        and rides.min_longitude <= areas.min_longitude + areas.sideways_slack
        and rides.max_longitude >= areas.max_longitude - areas.sideways_slack
-- A virtual ride can carry the positions of a real road.
where not rides.is_indoor
