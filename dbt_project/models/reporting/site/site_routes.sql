select
    routes.* exclude (is_stage),
    count(laps.lap_id) as lap_count,
    count(distinct laps.rider) as rider_count,
    min(laps.elapsed_s) as best_lap_s
from {{ ref('routes') }} as routes
left join {{ ref('laps') }} as laps using (route)
where not routes.is_stage
group by all
