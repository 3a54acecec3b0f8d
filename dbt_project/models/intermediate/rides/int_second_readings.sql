{{ config(materialized='ephemeral') }}

{% set power_w = within('samples.power_w', 0, var('max_power_w')) %}
-- A latitude of exactly 0 is a receiver without a fix.
{% set has_fix = 'abs(samples.latitude) between 1e-9 and 90' %}

select
    stretches.ride_id,
    -- The ten-thousandth keeps a float's noise from moving a record into the second before.
    greatest(floor(samples.clock_s + stretches.shift_s + 1e-4), 0)::int as second,
    count(*)::int as records,
    count(samples.power_w) > count({{ power_w }}) as is_spike,
    avg({{ power_w }}) as power_w,
    avg(
        {{ within('samples.heart_rate_bpm', var('min_heart_rate_bpm'), var('max_heart_rate_bpm')) }}
    ) as heart_rate_bpm,
    avg({{ within('samples.cadence_rpm', 0, var('max_cadence_rpm')) }}) as cadence_rpm,
    avg({{ within('samples.speed_m_s', 0, var('max_speed_m_s')) }}) as speed_m_s,
    avg(
        {{ within('samples.altitude_m', var('lowest_altitude_m'), var('highest_altitude_m')) }}
    ) as altitude_m,
    max({{ within('samples.distance_m', 0, '1e9') }}) as odometer_m,
    avg(if({{ has_fix }}, samples.latitude, null)) as latitude,
    avg(if({{ has_fix }}, samples.longitude, null)) as longitude
from {{ ref('stg_samples') }} as samples
inner join {{ ref('int_clock_stretches') }} as stretches
    on
        samples.recording_id = stretches.recording_id
        and samples.record between stretches.first_record and stretches.last_record
where stretches.ride_id is not null
group by all
