with starts as (
    select * from {{ ref('int_ride_starts') }}
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

totals as (
    select * from {{ ref('int_ride_totals') }}
),

terrain as (
    select * from {{ ref('int_ride_terrain') }}
),

duplicates as (
    select * from {{ ref('int_duplicates') }}
),

kept as (
    select
        starts.* exclude (has_date, is_utc, moved_days),
        recordings.rider,
        recordings.source_file,
        recordings.device,
        totals.* exclude (ride_id),
        terrain.* exclude (ride_id),
        -- Many head units do not say that they were indoors. They show it: no position, and
        -- either no distance or no change of height. A CSV file often just lacks positions.
        coalesce(recordings.is_indoor, false) or coalesce(
            totals.position_s = 0
            and terrain.max_altitude_m - terrain.min_altitude_m
            < {{ var('indoor_altitude_range_m') }}
            and (recordings.format != 'csv' or coalesce(totals.distance_km, 0) = 0),
            false
        ) as is_indoor
    from starts
    inner join recordings on starts.recording_id = recordings.recording_id
    inner join totals on starts.ride_id = totals.ride_id
    left join terrain on starts.ride_id = terrain.ride_id
    anti join duplicates on starts.ride_id = duplicates.ride_id
    where
        starts.ride_date <= coalesce({{ typed_as_of() }}, starts.ride_date)
        and not recordings.is_excluded
)

select
    * replace (
        if(is_indoor, 0, elevation_gain_m) as elevation_gain_m,
        if(is_indoor, null, min_altitude_m) as min_altitude_m,
        if(is_indoor, null, max_altitude_m) as max_altitude_m,
        if(is_indoor, null, mean_altitude_m) as mean_altitude_m,
        if(is_indoor, 0, high_altitude_s) as high_altitude_s,
        if(is_indoor, 0, high_altitude_km) as high_altitude_km,
        if(is_indoor, null, acclimatised_factor) as acclimatised_factor,
        if(is_indoor, null, unacclimatised_factor) as unacclimatised_factor
    ),
    work_kj is not null as has_power,
    dead_meter_s is not null as has_dead_meter
from kept
