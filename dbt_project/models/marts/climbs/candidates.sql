with entries as (
    select * from {{ ref('race_days') }}
),

-- A stage of today is over once all its starters have ridden it.
stages as (
    select
        stages.*,
        count(entries.stage_id) > 0 as has_starters
    from {{ ref('stages') }} as stages
    inner join {{ ref('as_of') }} as as_of on stages.race_date >= as_of.as_of_date
    left join entries on stages.stage_id = entries.stage_id
    group by all
    having coalesce(bool_or(entries.is_coming), true)
),

begun as (
    select distinct race_id from entries
    where ride_id is not null
)

select
    stages.race_id,
    stages.stage_id,
    riders.rider,
    entries.race_day_id
from stages
cross join {{ ref('riders') }} as riders
inner join {{ ref('rider_status') }} as status on riders.rider = status.rider
left join begun on stages.race_id = begun.race_id and stages.has_starters
left join entries
    on stages.stage_id = entries.stage_id and riders.rider = entries.rider and entries.is_coming
where
    entries.race_day_id is not null
    or (
        status.is_current and begun.race_id is null
        and stages.race_date <= coalesce(riders.left_on, stages.race_date)
    )
