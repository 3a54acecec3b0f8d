{{ config(materialized='view') }}

-- So many of the latest race days count or, with none, of the latest rides of this length.
{% set latest_rides, least_s = 20, 3000 %}

with rides as (
    select
        efforts.*,
        rides.work_kj
    from {{ ref('rider_efforts') }} as efforts
    inner join {{ ref('rides') }} as rides on efforts.ride_id = rides.ride_id
    where
        efforts.duration_s = {{ forecast_durations_s()[0] }} and efforts.mean_demand > 0
        and efforts.recorded_s >= {{ least_s }} and not efforts.is_time_trial
    window own as (partition by efforts.rider)
    qualify
        efforts.is_race = bool_or(efforts.is_race) over own
        and row_number() over (
            own order by efforts.is_race desc, efforts.day desc, efforts.ride_id asc
        ) <= {{ latest_rides }}
)

select
    rider,
    round(median(work_kj / (mean_demand * reference_s)), 4) as work_kj_per_effort_s,
    round(median(if(is_race, recorded_s / reference_s, null)), 4) as race_pace
from rides
group by rider
