-- A second of power counts for this many of any other sensor.
{% set power_weight = 8 %}
-- How far two exports of one ride may differ in their clocks, length, work and distance.
{% set slack_s, length_share, work_share, distance_share = 5, 0.01, 0.01, 0.02 %}

with starts as (
    select * from {{ ref('int_ride_starts') }}
),

recordings as (
    select * from {{ ref('int_recordings') }}
),

totals as (
    select * from {{ ref('int_ride_totals') }}
),

-- The richer recording has more seconds of more sensors, power above all.
candidates as (
    select
        starts.ride_id,
        starts.recording_id,
        starts.is_utc,
        recordings.rider,
        recordings.format,
        totals.elapsed_s,
        totals.distance_km,
        totals.work_kj,
        epoch(starts.started_at) as start_s,
        row_number() over (
            order by
                {{ power_weight }} * (totals.power_measured_s - coalesce(totals.dead_meter_s, 0))
                + totals.heart_rate_s + totals.position_s + totals.altitude_s + totals.cadence_s
                + totals.sampled_s desc,
                recordings.format = 'fit' desc,
                len(recordings.source_file) asc,
                recordings.source_file asc,
                starts.ride_id asc
        ) as preference
    from starts
    inner join recordings on starts.recording_id = recordings.recording_id
    inner join totals on starts.ride_id = totals.ride_id
    where starts.started_at is not null and not recordings.is_excluded
),

pairs as (
    select
        poorer.ride_id,
        richer.ride_id as richer_ride_id,
        richer.preference,
        abs(poorer.start_s - richer.start_s) as apart_s,
        least(poorer.start_s + poorer.elapsed_s, richer.start_s + richer.elapsed_s)
        - greatest(poorer.start_s, richer.start_s)
        > {{ var('duplicate_overlap') }} * least(poorer.elapsed_s, richer.elapsed_s)
            as is_simultaneous,
        -- An export that lost its time zone: the same ride, whole quarter hours away.
        (poorer.format != richer.format or poorer.is_utc != richer.is_utc)
        and {{ zone_offset_s('apart_s', slack_s) }} is not null
        and abs(poorer.elapsed_s - richer.elapsed_s)
        <= {{ slack_s }} + {{ length_share }} * richer.elapsed_s
        and coalesce(
            abs(poorer.work_kj - richer.work_kj) <= {{ work_share }} * richer.work_kj,
            abs(poorer.distance_km - richer.distance_km)
            <= {{ distance_share }} * richer.distance_km
        ) as is_shifted_copy
    from candidates as poorer
    inner join candidates as richer
        on
            poorer.rider = richer.rider
            and poorer.preference > richer.preference
            and poorer.recording_id != richer.recording_id
            and abs(poorer.start_s - richer.start_s) < {{ var('max_elapsed_h') }} * 3600
    where is_simultaneous or is_shifted_copy
)

-- A ride gives way only to one that is itself kept.
select
    ride_id,
    arg_min(richer_ride_id, preference) as kept_ride_id
from pairs
where richer_ride_id not in (select beaten.ride_id from pairs as beaten)
group by ride_id
