with rides as (
    select * from {{ ref('int_rides') }}
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

starts as (
    select * from {{ ref('int_ride_starts') }}
),

stretches as (
    select * from {{ ref('int_clock_stretches') }}
),

ride_clocks as (
    select
        ride_id,
        sum(abs(clock_jump_s)) as clock_jump_s
    from stretches
    group by ride_id
),

file_clocks as (
    select
        recording_id,
        count(distinct ride_id) as rides,
        sum(last_record - first_record + 1) filter (left_out = 'stray_records') as strays,
        sum(last_record - first_record + 1) filter (left_out = 'too_long') as beyond_limit
    from stretches
    group by recording_id
),

extents as (
    select
        rides.ride_id,
        rides.merged_s as readings_merged,
        if(
            rides.has_power,
            greatest(rides.power_known_s - rides.power_measured_s, 0),
            rides.recorded_s - rides.sampled_s
        ) as gaps_filled,
        rides.elapsed_s - rides.recorded_s as paused,
        if(rides.has_power, rides.recorded_s - rides.power_known_s, 0) as power_dropout,
        rides.spike_s as power_spike,
        if(rides.has_dead_meter, rides.dead_meter_s, 0) as dead_meter,
        ride_clocks.clock_jump_s as clock_jump,
        if(starts.has_date, 0, rides.elapsed_s) as clock_unset,
        if(file_clocks.rides > 1, file_clocks.rides, 0) as split_at_gap,
        file_clocks.strays as stray_records,
        file_clocks.beyond_limit as too_long,
        if(rides.is_indoor, rides.altitude_s, 0) as indoor_altitude,
        if(recordings.is_power_distrusted, rides.power_measured_s, 0) as power_distrusted,
        if(rides.has_power, 100 * (recordings.power_factor - 1), 0) as power_scaled,
        starts.moved_days as date_corrected
    from rides
    inner join recordings on rides.recording_id = recordings.recording_id
    inner join starts on rides.ride_id = starts.ride_id
    inner join ride_clocks on rides.ride_id = ride_clocks.ride_id
    inner join file_clocks on rides.recording_id = file_clocks.recording_id
),

repairs as (
    unpivot extents on columns(* exclude (ride_id)) into name code value extent
)

select
    repairs.ride_id,
    repairs.code,
    codes.unit,
    codes.description,
    round(repairs.extent, 3) as extent
from repairs
left join {{ ref('int_repair_codes') }} as codes on repairs.code = codes.code
where repairs.extent != 0
