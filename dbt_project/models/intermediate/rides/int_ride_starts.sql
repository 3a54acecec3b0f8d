-- A file is named a little before or after its first record.
{% set named_tolerance_s = 120 %}

with stretches as (
    select distinct
        recording_id,
        ride_id,
        has_date,
        start_clock_s
    from {{ ref('int_clock_stretches') }}
    where ride_id is not null
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

riders as (
    select * from {{ ref('stg_riders') }}
),

-- Where the clock was never set, the file's name gives the local start.
clocks as (
    select
        stretches.ride_id,
        recordings.*,
        stretches.has_date,
        stretches.has_date and recordings.clock = 'utc' as is_utc,
        case
            when stretches.has_date then make_timestamp((stretches.start_clock_s * 1e6)::bigint)
            else
                coalesce(recordings.named_start, recordings.corrected_date + interval 12 hour)
                + to_seconds(least(stretches.start_clock_s - min(stretches.start_clock_s) over (
                    partition by stretches.recording_id
                ), 1e8))
        end as clock_start,
        coalesce(recordings.gps_timezone, riders.timezone) as zone
    from stretches
    inner join recordings on stretches.recording_id = recordings.recording_id
    left join riders on recordings.rider = riders.rider
),

-- The offset is the file's own, else that of the place, else the rider's, else the one that
-- the file's name implies. Apps that know no zone write an offset of 0, so 0 proves nothing.
offsets as (
    select
        *,
        epoch(named_start - clock_start) as named_s,
        coalesce(
            if(has_date and abs(utc_offset_s) between 1 and 14 * 3600, utc_offset_s, null),
            if(
                is_utc,
                epoch(timezone(zone, timezone('UTC', clock_start)) - clock_start),
                epoch(clock_start - timezone('UTC', timezone(zone, clock_start)))
            ),
            if(is_utc, {{ zone_offset_s('named_s', named_tolerance_s) }}, null),
            0
        ) as offset_s
    from clocks
),

local_starts as (
    select
        *,
        clock_start + to_seconds(if(is_utc, offset_s, 0)) as recorded_start,
        coalesce(corrected_date + recorded_start::time, recorded_start) as local_start
    from offsets
)

select
    ride_id,
    recording_id,
    has_date,
    is_utc,
    local_start,
    local_start - to_seconds(offset_s) as started_at,
    local_start::date as ride_date,
    local_start::date - recorded_start::date as moved_days
from local_starts
