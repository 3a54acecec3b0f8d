select
    lap_id,
    round(sections.to_km, 2) as to_km,
    round(sections.total_gain_s, 1) as total_gain_s,
    laps.route as lap_route,
    laps.rider_name,
    laps.rider_rank as lap_rank,
    strftime(laps.ride_date, '%-d %b %Y')
    || if(laps.lap_of_day > 1, ', lap ' || laps.lap_of_day, '')
    || if(laps.rider_rank = 1, ' (best)', '') as lap_name
from {{ ref('lap_sections') }} as sections
inner join {{ ref('site_laps') }} as laps using (lap_id)
where sections.is_featured
