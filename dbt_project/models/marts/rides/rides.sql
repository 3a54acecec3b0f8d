-- A threshold that lies nearer to the resting heart rate is a bad strap's.
{% set least_reserve_bpm = 40 %}

with rides as (
    select * from {{ ref('int_rides') }}
),

thresholds as (
    select * from {{ ref('ftp_by_date') }}
),

measured as (
    select
        rides.*,
        thresholds.* exclude (rider, day),
        rides.work_kj * 1000 / nullif(rides.power_known_s, 0) as mean_power_w,
        rides.weighted_power_w / thresholds.ftp_w as intensity,
        100 * rides.power_known_s / 3600 * pow(intensity, 2) as power_load,
        -- The same sum, with the share of the heart rate reserve at threshold as the intensity.
        100 * rides.heart_rate_s / 3600
        * (
            rides.mean_square_heart_rate
            - 2 * {{ var('resting_heart_rate_bpm') }} * rides.mean_heart_rate_bpm
            + pow({{ var('resting_heart_rate_bpm') }}, 2)
        )
        / pow(greatest(
            thresholds.threshold_heart_rate_bpm - {{ var('resting_heart_rate_bpm') }},
            {{ least_reserve_bpm }}
        ), 2) as heart_rate_load,
        heart_rate_load is not null
        and (power_load is null or (rides.has_dead_meter and heart_rate_load > power_load))
            as is_load_estimate
    from rides
    inner join thresholds on rides.rider = thresholds.rider and rides.ride_date = thresholds.day
)

select
    ride_id,
    rider,
    source_file,
    device,
    started_at,
    local_start,
    ride_date,
    is_indoor,
    has_power,
    has_dead_meter,
    elapsed_s,
    recorded_s,
    round(distance_km, 3) as distance_km,
    round(distance_km * 3600 / recorded_s, 2) as mean_speed_km_h,
    elevation_gain_m,
    mean_altitude_m,
    max_altitude_m,
    high_altitude_s,
    high_altitude_km,
    is_acclimatised,
    round(mean_power_w, 3) as mean_power_w,
    round(mean_power_w * if(is_acclimatised, acclimatised_factor, unacclimatised_factor), 3)
        as sea_level_power_w,
    round(max_power_w, 3) as max_power_w,
    round(work_kj, 3) as work_kj,
    weighted_power_w,
    round(mean_heart_rate_bpm, 2) as mean_heart_rate_bpm,
    round(mean_cadence_rpm, 2) as mean_cadence_rpm,
    weight_kg,
    ftp_w,
    is_ftp_estimate,
    is_ftp_provisional,
    threshold_heart_rate_bpm,
    round(intensity, 4) as intensity,
    round(if(is_load_estimate, heart_rate_load, power_load), 3) as training_load,
    is_load_estimate
from measured
