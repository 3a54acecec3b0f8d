{{ config(materialized='ephemeral') }}

-- Pauses are cut out before smoothing, so that they do not dilute the riding around them.
with known_work as (
    select
        ride_id,
        {{ running_work() }} as work,
        least({{ var('weighted_power_window_s') }}, count(*)) as window_s
    from {{ ref('int_ride_seconds') }}
    where is_power_known
    group by ride_id
)

select
    ride_id,
    round(pow(list_avg(list_transform(
        {{ window_starts('work', 'window_s') }},
        lambda t: pow({{ window_work_mj('work', 't', 'window_s') }} / 1000 / window_s, 4)
    )), 0.25), 3) as weighted_power_w
from known_work
