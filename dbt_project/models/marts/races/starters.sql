-- Of a series under one name, a rider abandons only the one race.
{% set stops_here = 'starters.stop_date between races.first_date and races.last_date' %}

with races as (
    select
        race_id,
        min(race) as race,
        min(race_date) as first_date,
        max(race_date) as last_date
    from {{ ref('int_calendar') }}
    group by race_id
)

select
    races.race_id,
    starters.rider,
    if(not {{ stops_here }}, 'starter', starters.status) as status,
    if({{ stops_here }}, starters.stop_date, null) as stop_date,
    if({{ stops_here }}, starters.stop_stage, null) as stop_stage
from races
inner join {{ ref('stg_starters') }} as starters
    on races.race = starters.race and starters.year = year(races.first_date)
