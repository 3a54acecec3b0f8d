{{ config(materialized='view') }}

-- A slip of the month moves a stage about this far.
{% set near_days = 100 %}

with stages as (
    select
        *,
        try_cast(regexp_extract(stage, '\d+') as int) as number
    from {{ ref('stages') }}
)

-- The race itself has the stage before it, and lacks this one.
select
    null as rider,
    stray.race_date as issue_date,
    null as source_file,
    'stray_stage' as code,
    concat(stray.race, ', ', stray.stage, ' lies far from the rest of the race.') as problem,
    'Correct its date in races.csv.' as advice
from stages as stray
inner join stages as rest
    on
        stray.race = rest.race and stray.race_id != rest.race_id
        and abs(stray.race_date - rest.race_date) < {{ near_days }}
        and rest.race_end_date > rest.race_start_date
where stray.race_start_date = stray.race_end_date
group by stray.race, stray.stage, stray.race_date
having bool_or(abs(rest.number - stray.number) = 1) and not bool_or(rest.number = stray.number)
