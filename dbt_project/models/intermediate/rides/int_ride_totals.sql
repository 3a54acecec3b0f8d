{{ config(materialized='per_ride') }}

-- The highest readings of a chest strap are often static, not heartbeats.
{% set doubted_s = 30 %}

with totals as (
    select
        ride_id,
        count(*)::int as elapsed_s,
        count(*) filter (is_recorded)::int as recorded_s,
        count(*) filter (speed_m_s > {{ var('standstill_m_s') }})::int as moving_s,
        count(*) filter (records > 0)::int as sampled_s,
        count(*) filter (records > 1)::int as merged_s,
        count(*) filter (is_spike)::int as spike_s,
        count(*) filter (is_power_measured)::int as power_measured_s,
        count(*) filter (is_power_known)::int as power_known_s,
        count(heart_rate_bpm)::int as heart_rate_s,
        count(cadence_rpm)::int as cadence_s,
        count(altitude_m)::int as altitude_s,
        count(latitude)::int as position_s,
        max(distance_m)::double / 1000 as distance_km,
        max(work_mj) / 1e6 as work_kj,
        max(power_w)::double as max_power_w,
        avg(heart_rate_bpm) as mean_heart_rate_bpm,
        avg(heart_rate_bpm::double * heart_rate_bpm) as mean_square_heart_rate,
        list_min(max(heart_rate_bpm, {{ doubted_s }}))::double as peak_heart_rate_bpm,
        avg(nullif(cadence_rpm, 0)) as mean_cadence_rpm,
        min(latitude) as min_latitude,
        max(latitude) as max_latitude,
        min(longitude) as min_longitude,
        max(longitude) as max_longitude
    from {{ ref('int_ride_seconds') }}
    group by ride_id
)

select * from totals
left join {{ ref('int_weighted_power') }} using (ride_id)
left join {{ ref('int_dead_meters') }} using (ride_id)
