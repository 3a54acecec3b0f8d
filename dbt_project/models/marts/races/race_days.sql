with entries as (
    select * from {{ ref('int_race_entries') }}
),

five_minutes as (
    select * from {{ ref('int_efforts') }}
    where duration_s = 5 * 60 and effort_rank = 1
),

matches as (
    select
        entries.race_day_id,
        rides.*
    from entries
    inner join {{ ref('rides') }} as rides
        on entries.rider = rides.rider and entries.race_date = rides.ride_date
    left join five_minutes on rides.ride_id = five_minutes.ride_id
    qualify row_number() over (
        partition by entries.race_day_id
        order by
            if(entries.is_time_trial, five_minutes.power_w, null) desc nulls last,
            rides.recorded_s desc,
            rides.started_at asc
    ) = 1
),

-- The course is the one ridden, else the route file's, else the three numbers of races.csv.
courses as (
    select
        entries.race_day_id,
        coalesce(matches.distance_km, routes.distance_km, entries.distance_km) as distance_km,
        coalesce(matches.elevation_gain_m, routes.elevation_gain_m, entries.elevation_gain_m)
            as elevation_gain_m,
        if(
            matches.is_indoor, null,
            coalesce(matches.max_altitude_m, routes.max_altitude_m, entries.max_altitude_m)
        ) as max_altitude_m
    from entries
    left join matches on entries.race_day_id = matches.race_day_id
    left join {{ ref('routes') }} as routes on entries.route = routes.route
)

select
    entries.race_day_id,
    entries.race_id,
    entries.rider,
    entries.race,
    entries.stage,
    entries.race_date,
    entries.race_start_date,
    entries.route,
    matches.ride_id,
    courses.distance_km,
    courses.elevation_gain_m,
    courses.max_altitude_m,
    coalesce(courses.max_altitude_m > {{ var('mountain_altitude_m') }}, false) as is_mountain,
    entries.is_time_trial,
    matches.ride_id is null and entries.race_date >= as_of.as_of_date as is_coming,
    coalesce(matches.has_power and not matches.has_dead_meter, false) as has_outcome
from entries
inner join courses on entries.race_day_id = courses.race_day_id
left join matches on entries.race_day_id = matches.race_day_id
cross join {{ ref('as_of') }} as as_of
