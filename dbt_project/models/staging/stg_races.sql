select
    {{ stable_id(['rider', 'date', 'lower(race)', 'lower(stage)']) }} as race_day_id,
    rider,
    date as race_date,
    race,
    stage,
    time_trial,
    route,
    distance_km,
    elevation_gain_m,
    max_altitude_m
from {{ source('ingest', 'races') }}
