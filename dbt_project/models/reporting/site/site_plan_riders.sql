with races as (
    select
        race_id,
        min(race) as race_name,
        min(race_date) as first_day
    from {{ ref('race_days') }}
    group by race_id
)

select
    plans.*,
    names.rider_name,
    races.race_name,
    races.first_day
from {{ ref('plan_riders') }} as plans
inner join {{ ref('rider_names') }} as names using (rider)
left join races using (race_id)
