{{ config(materialized='per_ride', meta={'parquet': true}) }}

with rides as (
    select distinct
        stretches.ride_id,
        if(recordings.is_power_distrusted, null, recordings.power_factor) as power_factor
    from {{ ref('int_clock_stretches') }} as stretches
    inner join {{ ref('int_recordings') }} as recordings using (recording_id)
),

-- Distance comes from the odometer, else from speed, else from the GPS.
steps as (
    select
        seconds.*,
        case
            when has_odometer then odometer_m - lag(odometer_m ignore nulls) over ride
            when has_speed then speed_m_s
            else
                {{ metres_between(
                    'latitude', 'longitude', 'lag(latitude) over ride', 'lag(longitude) over ride'
                ) }}
        end as raw_step_m,
        second - lag(if(odometer_m is null, null, second) ignore nulls) over ride as odometer_gap_s,
        if(has_odometer, odometer_gap_s, 1) as step_s,
        if(raw_step_m / step_s between 0 and {{ var('max_speed_m_s') }}, raw_step_m, null)
            as step_m,
        if(has_power, round(coalesce(power_w, 0) * power_factor * 1000), null) as power_mw
    from {{ ref('int_filled_seconds') }} as seconds
    inner join rides using (ride_id)
    window ride as (partition by ride_id order by second)
)

select
    ride_id,
    second,
    records,
    is_recorded,
    is_spike,
    is_power_measured,
    power_mw is not null and power_w is not null as is_power_known,
    (power_mw / 1000)::float as power_w,
    {{ running_sum('power_mw', 'ride') }} as work_mj,
    heart_rate_bpm::float as heart_rate_bpm,
    if(has_cadence, cadence_rpm, null)::float as cadence_rpm,
    if(is_recorded, coalesce(if(has_speed, speed_m_s, null), step_m / step_s), null)::float
        as speed_m_s,
    ({{ running_sum('round(step_m * 1000)', 'ride') }} / 1000)::float as distance_m,
    if(has_altitude, altitude_m, null)::float as altitude_m,
    latitude,
    longitude
from steps
window ride as (partition by ride_id order by second rows unbounded preceding)
