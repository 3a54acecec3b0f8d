with steps as (
    select
        *,
        {{ metres_between(
            'latitude', 'longitude', 'lag(latitude) over along', 'lag(longitude) over along'
        ) }} as step_m
    from {{ source('ingest', 'route_points') }}
    window along as (partition by route order by point)
)

select
    route,
    point,
    latitude,
    longitude,
    altitude_m,
    round(sum(coalesce(step_m, 0)) over (partition by route order by point), 2) as distance_m
from steps
