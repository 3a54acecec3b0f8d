select
    rider,
    row_number() over (partition by rider order by started_at desc, ride_id asc) as recency,
    ride_date,
    is_indoor,
    recorded_s,
    distance_km,
    elevation_gain_m,
    mean_power_w,
    sea_level_power_w,
    weighted_power_w,
    mean_heart_rate_bpm,
    intensity,
    training_load,
    is_load_estimate,
    load_source
from marts.rides
qualify recency <= 30
