-- Where no length is typed, a ride is short at this share of the other starters' rides.
{% set teammates_share = 0.6 %}
-- An easy ride is a warm-up below the first of these, and below the second beside longer ones.
{% set warm_up_s, spin_s = 2700, 5400 %}
-- Without a distance, nobody covers a stage faster than this.
{% set fastest_km_h = 55 %}

with rides as (
    select
        *,
        bool_or(is_on_route) over (partition by stage_id, route) as is_route_ridden
    from {{ ref('int_stage_rides') }}
),

longest as (
    select * from rides
    where stages_of_day = 1 and not is_time_trial and not is_indoor
    qualify row_number() over (partition by race_day_id order by recorded_s desc, ride_id asc) = 1
),

-- Rows of one name and date may be different courses, so a start in common must be plain.
teammates as (
    select
        own.race_day_id,
        own.ride_id,
        median(other.distance_km) as teammates_km,
        count_if({{ set_off_together('own', 'other') }}) >= if(
            bool_or(own.is_shared or {{ tracks_meet('own', 'other') }}), 1, 2
        ) as started_with_them
    from rides as own
    inner join longest as other on own.stage_id = other.stage_id and own.rider != other.rider
    where own.stages_of_day = 1
    group by own.race_day_id, own.ride_id
),

judged as (
    select
        *,
        coalesce(nullif(distance_km, 0), {{ fastest_km_h }} * recorded_s / 3600) as reach_km,
        if(distance_km > 0, distance_km::int || ' km', {{ spoken_s('recorded_s') }}) as length,
        case
            when reach_km < {{ var('stage_share') }} * stage_km
                then length || ' of ' || stage_km::int || ' km'
            when is_route_ridden and (is_indoor or not is_on_route)
                then 'off the route that other rides followed'
            when
                stage_km is null and reach_km < {{ teammates_share }} * teammates_km
                and (started_with_them or (is_easy and (is_shared or recorded_s < {{ spin_s }})))
                then length || ', where other starters rode ' || teammates_km::int || ' km'
            when
                is_easy and recorded_s < if(is_indoor and is_time_trial, {{ spin_s }}, {{ warm_up_s }})
                and (is_indoor or (stage_km is null and not is_time_trial))
                then 'an easy ' || {{ spoken_s('recorded_s') }}
        end as shortfall
    from rides
    left join teammates using (race_day_id, ride_id)
)

select
    race_day_id,
    ride_id,
    shortfall
from judged
where shortfall is not null and not is_pinned and not is_abandoned
