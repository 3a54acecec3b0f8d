{{ config(materialized='per_ride') }}

with steps as (
    select
        recording_id,
        record,
        clock_s,
        clock_s - lag(clock_s) over (partition by recording_id order by record) as step_s,
        lead(clock_s) over (partition by recording_id order by record) - clock_s as next_step_s
    from {{ ref('stg_samples') }}
),

-- A run is a series of records whose clock ticks on without a pause or a step back. It holds
-- 1,000 at most, so that the limit on elapsed time also reaches a file that never pauses.
run_edges as (
    select
        *,
        step_s is null or record % 1000 = 0
        or step_s not between -{{ var('clock_jitter_s') }} and 60 as starts_run,
        next_step_s is null or record % 1000 = 999
        or next_step_s not between -{{ var('clock_jitter_s') }} and 60 as ends_run
    from steps
    where starts_run or ends_run
),

runs as (
    select
        recording_id,
        record as first_record,
        clock_s as first_clock_s,
        step_s,
        if(ends_run, record, lead(record) over edges) as last_record,
        greatest(if(ends_run, clock_s, lead(clock_s) over edges) - clock_s, 0) as span_s,
        clock_s between epoch(make_date({{ var('earliest_ride_year') }}, 1, 1))
        and epoch(date '2100-01-01') as is_clock_set
    from run_edges
    window edges as (partition by recording_id order by record)
    qualify starts_run
),

-- A step back that a step forward cancels, in either order: the clock strayed and returned.
returns as (
    select distinct
        back.recording_id,
        forward.first_record as forward_record
    from runs as back
    inner join runs as forward
        on
            back.recording_id = forward.recording_id
            and abs(back.step_s + forward.step_s) <= 30
    where back.step_s < -{{ var('clock_jitter_s') }} and forward.step_s > 60
    qualify row_number() over (
        partition by back.recording_id, back.first_record
        order by abs(forward.first_record - back.first_record), forward.first_record
    ) = 1
),

-- Across a fault the ride goes on in the next second. Any other gap is real.
faults as (
    select
        runs.*,
        coalesce(
            runs.step_s < -{{ var('clock_jitter_s') }}
            or runs.is_clock_set != lag(runs.is_clock_set) over in_file
            or returns.forward_record is not null,
            false
        ) as is_fault,
        if(is_fault, 1, runs.step_s) as gap_s
    from runs
    left join returns
        on runs.recording_id = returns.recording_id and runs.first_record = returns.forward_record
    window in_file as (partition by runs.recording_id order by runs.first_record)
),

parts as (
    select
        *,
        count(*) filter (gap_s >= {{ var('new_ride_gap_s') }}) over in_file as part,
        count(*) filter (is_fault) over in_file as stretch,
        count(*) filter (is_fault and abs(step_s) >= {{ var('new_ride_gap_s') }}) over in_file
            as era,
        if(gap_s < {{ var('new_ride_gap_s') }}, gap_s, 0) as pause_s,
        sum(pause_s + span_s) over in_file as file_elapsed_s
    from faults
    window in_file as (partition by recording_id order by first_record)
),

timed as (
    select
        *,
        sum(pause_s + span_s) over (partition by recording_id, part order by first_record)
        - span_s as first_s,
        sum(last_record - first_record + 1) over (partition by recording_id, part) as part_records,
        sum(last_record - first_record + 1) over (partition by recording_id, part, era)
            as era_records
    from parts
),

-- The ride takes its start from the clock that was set and that most of its records agree on.
anchored as (
    select
        *,
        first(first_clock_s - first_s) over (
            partition by recording_id, part
            order by is_clock_set desc, era_records desc, first_record asc
        ) as start_clock_s,
        bool_or(is_clock_set) over (partition by recording_id, part) as has_date,
        case
            when file_elapsed_s - span_s > {{ var('max_elapsed_h') }} * 3600 then 'too_long'
            when
                part_records < least(
                    {{ var('min_ride_records') }},
                    max(part_records) over (partition by recording_id)
                )
                then 'stray_records'
        end as left_out
    from timed
)

select
    recording_id,
    if(left_out is null, {{ stable_id(['recording_id', 'part']) }}, null) as ride_id,
    left_out,
    has_date,
    start_clock_s,
    min(first_record) as first_record,
    max(last_record) as last_record,
    arg_min(first_s - first_clock_s, first_record) as shift_s,
    floor(max(first_s + span_s))::bigint as last_s,
    max(step_s) filter (is_fault) as clock_jump_s
from anchored
group by recording_id, part, stretch, left_out, has_date, start_clock_s
