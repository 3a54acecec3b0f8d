{{ config(materialized='per_ride', meta={'parquet': true}) }}

{% set channels = [
    'power_w', 'heart_rate_bpm', 'cadence_rpm', 'speed_m_s', 'altitude_m',
    'odometer_m', 'latitude', 'longitude'
] %}

with samples as (
    select * from {{ ref('stg_samples') }}
),

stretches as (
    select * from {{ ref('int_clock_stretches') }}
    where ride_id is not null
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

-- Readings within one second are averaged, field by field, without the impossible ones.
readings as materialized (
    select
        stretches.ride_id,
        greatest(floor(samples.clock_s + stretches.shift_s + 1e-4), 0)::int as second,
        count(*)::int as records,
        bool_or(samples.power_w not between 0 and {{ var('max_power_w') }}) as is_spike,
        avg(
            if(samples.power_w between 0 and {{ var('max_power_w') }}, samples.power_w, null)
        ) as power_w,
        avg(if(
            samples.heart_rate_bpm between 25 and {{ var('max_heart_rate_bpm') }},
            samples.heart_rate_bpm, null
        )) as heart_rate_bpm,
        avg(if(samples.cadence_rpm between 0 and 250, samples.cadence_rpm, null)) as cadence_rpm,
        avg(if(
            samples.speed_m_s between 0 and {{ var('max_speed_m_s') }}, samples.speed_m_s, null
        )) as speed_m_s,
        avg(if(samples.altitude_m between -450 and 6000, samples.altitude_m, null)) as altitude_m,
        max(if(samples.distance_m between 0 and 1e9, samples.distance_m, null)) as odometer_m,
        avg(if(abs(samples.latitude) between 1e-9 and 90, samples.latitude, null)) as latitude,
        avg(if(abs(samples.latitude) between 1e-9 and 90, samples.longitude, null)) as longitude
    from samples
    inner join stretches
        on
            samples.recording_id = stretches.recording_id
            and samples.record between stretches.first_record and stretches.last_record
    group by all
),

-- A channel that never leaves zero is a sensor that was not there.
sensors as (
    select
        ride_id,
        max(second) + 1 as elapsed_s,
        max(power_w) > 0 as has_power,
        max(cadence_rpm) > 0 as has_cadence,
        max(speed_m_s) > 0 as has_speed,
        max(abs(altitude_m)) > 0 as has_altitude,
        max(odometer_m) > min(odometer_m) as has_odometer
    from readings
    group by all
),

rides as (
    select distinct
        stretches.ride_id,
        if(recordings.is_power_distrusted, null, recordings.power_factor) as power_factor
    from stretches
    inner join recordings on stretches.recording_id = recordings.recording_id
),

every_second as (
    select
        ride_id,
        unnest(range(elapsed_s))::int as second
    from sensors
),

-- A gap can begin or end only where a second is skipped or the set of channels changes.
-- Looking at those seconds alone halves the cost of this model.
edges as (
    select
        ride_id,
        second,
        records::double as records,
        {{ channels | join(', ') }},
        second * 256
        {% for channel in channels %}
            + ({{ channel }} is null)::int * {{ 2 ** loop.index0 }}
        {% endfor %} as shape
    from readings
    window ride as (partition by ride_id order by second)
    qualify
        lag(shape) over ride is distinct from shape - 256
        or lead(shape) over ride is distinct from shape + 256
),

short_gaps as (
    select
        ride_id,
        channel,
        second as end_s,
        reading as end_reading,
        lag(second, 1, -1) over channels as start_s,
        lag(reading, 1, reading) over channels as start_reading
    from edges unpivot (reading for channel in (records, {{ channels | join(', ') }}))
    window channels as (partition by ride_id, channel order by second)
    qualify end_s - start_s - 1 between 1 and {{ var('max_fill_s') }}
),

-- A missing second takes the reading that ends its gap. Places move there in a straight line.
fills as (
    select
        ride_id,
        channel,
        unnest(range(start_s + 1, end_s))::int as second,
        if(
            channel in ('odometer_m', 'latitude', 'longitude'),
            end_reading - (end_reading - start_reading) * (end_s - second) / (end_s - start_s),
            end_reading
        ) as reading
    from short_gaps
),

patches as (
    select
        ride_id,
        second,
        {% for channel in channels %}
            max(if(channel = '{{ channel }}', reading, null)) as {{ channel }},
        {% endfor %}
        bool_or(channel = 'records') as is_recorded
    from fills
    group by all
),

gaps_filled as (
    select
        ride_id,
        second,
        {% for channel in channels %}
            coalesce(readings.{{ channel }}, patches.{{ channel }}) as {{ channel }},
        {% endfor %}
        coalesce(readings.records, 0) as records,
        coalesce(readings.is_spike, false) as is_spike,
        readings.power_w is not null as is_power_measured,
        coalesce(readings.records > 0, patches.is_recorded, false) as is_recorded
    from every_second
    left join readings using (ride_id, second)
    left join patches using (ride_id, second)
),

-- Distance comes from the odometer, else from speed, else from the GPS.
steps as (
    select
        gaps_filled.*,
        sensors.* exclude (ride_id),
        case
            when has_odometer then odometer_m - lag(odometer_m ignore nulls) over ride
            when has_speed then speed_m_s
            else
                {{ metres_between(
                    'latitude', 'longitude', 'lag(latitude) over ride', 'lag(longitude) over ride'
                ) }}
        end as raw_step_m,
        if(
            has_odometer,
            second - lag(if(odometer_m is null, null, second) ignore nulls) over ride,
            1
        )
            as step_s,
        if(raw_step_m / step_s between 0 and {{ var('max_speed_m_s') }}, raw_step_m, null)
            as step_m,
        if(has_power, round(coalesce(power_w, 0) * power_factor * 1000), null) as power_mw
    from gaps_filled
    inner join sensors using (ride_id)
    inner join rides using (ride_id)
    window ride as (partition by ride_id order by second)
)

-- Running sums are of whole milliwatts and millimetres, which doubles add exactly and fast.
select
    ride_id,
    second,
    records,
    is_recorded,
    is_spike,
    coalesce(has_power and is_power_measured, false) as is_power_measured,
    power_mw is not null and power_w is not null as is_power_known,
    (power_mw / 1000)::float as power_w,
    (sum(power_mw) over ride)::bigint as work_mj,
    heart_rate_bpm::float as heart_rate_bpm,
    if(has_cadence, cadence_rpm, null)::float as cadence_rpm,
    if(is_recorded, coalesce(if(has_speed, speed_m_s, null), step_m / step_s), null)::float
        as speed_m_s,
    (sum(round(step_m * 1000)) over ride / 1000)::float as distance_m,
    if(has_altitude, altitude_m, null)::float as altitude_m,
    latitude,
    longitude
from steps
window ride as (partition by ride_id order by second rows unbounded preceding)
