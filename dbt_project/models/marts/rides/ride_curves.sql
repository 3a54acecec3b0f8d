{{ config(materialized='per_ride', meta={'only': 'int_rides'}) }}

-- A file records every second when most of its recorded seconds have a record of their own.
with rides as (
    select
        ride_id,
        sampled_s >= 0.75 * recorded_s as records_every_second
    from {{ ref('int_rides') }}
),

seconds as (
    select
        ride_id,
        second,
        work_mj,
        (sum((is_power_known and not is_power_measured)::double) over (
            partition by ride_id order by second rows unbounded preceding
        ))::bigint as filled_s
    from {{ ref('int_ride_seconds') }}
    where work_mj is not null
),

-- In sprint_work a filled second costs more than any sprint can make up.
lists as (
    select
        seconds.ride_id,
        {{ running_work() }} as work,
        {{ running_work('work_mj - if(records_every_second, filled_s, 0) * 10000000000') }}
            as sprint_work
    from seconds
    inner join rides on seconds.ride_id = rides.ride_id
    group by seconds.ride_id
),

durations as (
    select unnest(list_distinct(
        {{ var('curve_durations_s') }} || [{{ var('ftp_effort_s') }}]
    )) as duration_s
),

best as materialized (
    select
        lists.ride_id,
        durations.duration_s,
        case
            when durations.duration_s < {{ var('sprint_under_s') }}
                then list_max({{ window_scores('sprint_work', 'duration_s') }})
            else list_max({{ window_scores('work', 'duration_s') }})
        end as score
    from lists
    cross join durations
)

select
    ride_id,
    duration_s,
    {{ window_power_w('score', 'duration_s') }} as power_w,
    {{ window_start_s('score') }} as start_s
from best
where score >= 0
