{{ config(materialized='view') }}

{% set latest_laps = 5 %}

with last_year as (
    select * from {{ ref('laps') }}
    where not has_long_stop
    qualify ride_date > max(ride_date) over (partition by route, rider) - 365
),

-- Time and power must come from the same laps.
alike as (
    select
        lap_id,
        route,
        rider,
        ride_id,
        ride_date,
        started_at,
        elapsed_s,
        min(elapsed_s) over own as best_s,
        max(power_w) over own as best_power_w
    from last_year
    window own as (partition by route, rider)
    qualify power_w is not null or best_power_w is null
)

select * exclude (started_at) from alike
qualify
    row_number() over (partition by route, rider order by started_at desc, lap_id asc)
    <= {{ latest_laps }}
