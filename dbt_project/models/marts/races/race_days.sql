{% set words = var('time_trial_words') | tojson | replace("'", "''") %}

with entries as (
    select * from {{ ref('stg_races') }}
),

rides as (
    select * from {{ ref('rides') }}
),

five_minutes as (
    select * from {{ ref('ride_curves') }}
    where duration_s = 300
),

routes as (
    select * from {{ ref('routes') }}
),

as_of as (
    select * from {{ ref('as_of') }}
),

-- Names are compared word by word, so "Tatton Classic" holds no "TT".
flagged as (
    select
        *,
        ' ' || regexp_replace(
            lower(strip_accents(concat_ws(' ', race, stage))), '[^a-z]+', ' ', 'g'
        ) || ' ' as words,
        coalesce(time_trial, list_bool_or(list_transform(
            from_json('{{ words }}', '["varchar"]'),
            lambda word: contains(
                words, ' ' || regexp_replace(lower(strip_accents(word)), '[^a-z]+', ' ', 'g') || ' '
            )
        ))) as is_time_trial,
        coalesce(race_date - lag(race_date) over riders_days > {{ var('race_gap_days') }}, true)
            as starts_riders_race,
        coalesce(race_date - lag(race_date) over squads_days > {{ var('race_gap_days') }}, true)
            as starts_squads_race
    from entries
    window
        riders_days as (partition by rider, lower(race) order by race_date),
        squads_days as (partition by lower(race) order by race_date)
),

days as (
    select
        *,
        max(race_date) filter (starts_riders_race) over (
            partition by rider, lower(race) order by race_date
        ) as race_start_date,
        max(race_date) filter (starts_squads_race) over (
            partition by lower(race) order by race_date
        ) as squad_start_date
    from flagged
),

matches as (
    select
        days.race_day_id,
        rides.*
    from days
    inner join rides on days.rider = rides.rider and days.race_date = rides.ride_date
    left join five_minutes on rides.ride_id = five_minutes.ride_id
    qualify row_number() over (
        partition by days.race_day_id
        order by
            if(days.is_time_trial, five_minutes.power_w, null) desc nulls last,
            rides.recorded_s desc,
            rides.started_at asc
    ) = 1
),

-- The course is the one ridden, else the route file's, else the three numbers of races.csv.
courses as (
    select
        days.race_day_id,
        coalesce(matches.distance_km, routes.distance_km, days.distance_km) as distance_km,
        coalesce(matches.elevation_gain_m, routes.elevation_gain_m, days.elevation_gain_m)
            as elevation_gain_m,
        if(
            matches.is_indoor, null,
            coalesce(matches.max_altitude_m, routes.max_altitude_m, days.max_altitude_m)
        ) as max_altitude_m
    from days
    left join matches on days.race_day_id = matches.race_day_id
    left join routes on days.route = routes.route
)

select
    days.race_day_id,
    {{ stable_id(['lower(days.race)', 'days.squad_start_date']) }} as race_id,
    days.rider,
    days.race,
    days.stage,
    days.race_date,
    days.race_start_date,
    days.route,
    matches.ride_id,
    courses.distance_km,
    courses.elevation_gain_m,
    courses.max_altitude_m,
    coalesce(courses.max_altitude_m > {{ var('mountain_altitude_m') }}, false) as is_mountain,
    days.is_time_trial,
    matches.ride_id is null and days.race_date >= as_of.as_of_date as is_coming,
    coalesce(matches.has_power and not matches.has_dead_meter, false) as has_outcome
from days
inner join courses on days.race_day_id = courses.race_day_id
left join matches on days.race_day_id = matches.race_day_id
cross join as_of
