select
    lap_id,
    round(to_km, 2) as to_km,
    round(total_gain_s, 1) as total_gain_s
from marts.lap_sections
where is_featured
