{% set window_days = var('pair_window_days') %}

with race_days as (
    select
        race_days.*,
        as_of.as_of_date
    from {{ ref('race_days') }} as race_days
    cross join {{ ref('as_of') }} as as_of
),

efforts as (
    select * from {{ ref('rider_efforts') }}
),

rides as (
    select * from {{ ref('rides') }}
    where has_power
),

-- A forecast knows the rides before its cutoff. A past day is forecast at every horizon.
occasions as (
    select
        *,
        unnest(['race-day', 'race-start', 'weeks-ahead']) as horizon,
        unnest([race_date, race_start_date, race_start_date - {{ window_days }}]) as cutoff
    from race_days
    where has_outcome and race_date <= as_of_date
    union all by name
    select
        *,
        least(race_date, as_of_date + 1) as cutoff,
        case
            when cutoff = race_date then 'race-day'
            when race_start_date - cutoff <= 7 then 'race-start'
            else 'weeks-ahead'
        end as horizon
    from race_days
    where is_coming
),

cutoffs as (
    select distinct
        rider,
        cutoff
    from occasions
),

riding as (
    select
        cutoffs.*,
        count(*) as recent_power_rides
    from cutoffs
    inner join rides on cutoffs.rider = rides.rider
    where cutoffs.cutoff - rides.ride_date between 1 and {{ window_days }}
    group by all
),

-- The pace of earlier race days, against the reference rider's, says how long a stage will last.
racing as (
    select
        cutoffs.*,
        count(*) as earlier_race_days,
        max_by(efforts.ride_id, (efforts.day, efforts.ride_id), 5) as last_ride_ids,
        median(if(efforts.is_time_trial, null, efforts.recorded_s / efforts.reference_s)) as pace,
        median(if(efforts.is_time_trial, efforts.recorded_s / efforts.reference_s, null))
            as time_trial_pace
    from cutoffs
    inner join efforts on cutoffs.rider = efforts.rider and cutoffs.cutoff > efforts.day
    where efforts.is_race and efforts.duration_s = {{ forecast_durations_s()[0] }}
    group by all
),

last_five as (
    select
        rider,
        cutoff,
        unnest(last_ride_ids) as ride_id
    from racing
),

raced_means as (
    select
        last_five.rider,
        last_five.cutoff,
        efforts.duration_s,
        avg(efforts.power_w::decimal(12, 3)) as power_w
    from last_five
    inner join efforts on last_five.ride_id = efforts.ride_id
    group by all
),

recent_means as (
    select
        cutoffs.*,
        efforts.duration_s,
        avg(efforts.power_w::decimal(12, 3)) as power_w
    from cutoffs
    inner join efforts on cutoffs.rider = efforts.rider
    where cutoffs.cutoff - efforts.day between 1 and {{ window_days }}
    group by all
),

durations as (
    select unnest({{ forecast_durations_s() }}) as duration_s
),

-- A duration that no such ride lasted follows from the longest that one did, by P ∝ t^−0.1.
simple_rule as (
    select
        rider,
        cutoff,
        duration_s,
        coalesce(raced_means.power_w, recent_means.power_w) as mean_w,
        coalesce(
            mean_w,
            lag(mean_w * pow(duration_s, 0.1) ignore nulls) over by_duration / pow(duration_s, 0.1)
        ) as last5_w
    from cutoffs
    cross join durations
    left join raced_means using (rider, cutoff, duration_s)
    left join recent_means using (rider, cutoff, duration_s)
    window by_duration as (partition by rider, cutoff order by duration_s)
),

weighings as (
    select * from {{ ref('stg_measurements') }}
    where weight_kg is not null
)

select
    occasions.race_day_id,
    occasions.horizon,
    courses.* exclude (race_day_id),
    occasions.race_id,
    occasions.rider,
    occasions.race_date,
    occasions.race_start_date,
    occasions.cutoff,
    occasions.is_coming,
    occasions.is_mountain,
    occasions.is_time_trial,
    weighings.weight_kg,
    outcomes.power_w as actual_w,
    (occasions.race_date - occasions.race_start_date)::int as days_into_race,
    -- The days between the cutoff and the race are taken to be spent at home.
    least(greatest(occasions.race_start_date - occasions.cutoff, 0) / {{ window_days }}, 1)
        as unridden_share,
    if(unridden_share < 1, doses.altitude_days, 0) + unridden_share * doses.home_altitude_days
        as altitude_days,
    coalesce(riding.recent_power_rides, 0)::int as recent_power_rides,
    coalesce(racing.earlier_race_days, 0)::int as earlier_race_days,
    round(simple_rule.last5_w, 3) as last5_w,
    {{ freshness('eve') }},
    -- Until a rider has raced: a race takes 0.8 of the reference time, a time trial 0.9 of that.
    round(courses.reference_s * if(
        occasions.is_time_trial,
        coalesce(racing.time_trial_pace, 0.9 * coalesce(racing.pace, 0.8)),
        coalesce(racing.pace, 0.8)
    )) as expected_s
from occasions
inner join {{ ref('race_courses') }} as courses on occasions.race_day_id = courses.race_day_id
inner join {{ ref('training_doses') }} as doses on occasions.race_day_id = doses.race_day_id
inner join simple_rule
    on
        occasions.rider = simple_rule.rider
        and occasions.cutoff = simple_rule.cutoff
        and courses.duration_s = simple_rule.duration_s
left join riding on occasions.rider = riding.rider and occasions.cutoff = riding.cutoff
left join racing on occasions.rider = racing.rider and occasions.cutoff = racing.cutoff
left join {{ ref('rider_days') }} as eve
    on
        occasions.rider = eve.rider
        and occasions.race_date - 1 = eve.day
        and occasions.cutoff > eve.day
left join efforts as outcomes
    on occasions.ride_id = outcomes.ride_id and courses.duration_s = outcomes.duration_s
asof left join weighings
    on occasions.rider = weighings.rider and occasions.cutoff >= weighings.measured_on
