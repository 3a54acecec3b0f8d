{{ config(materialized='view') }}

select
    days.stage_id,
    days.rider,
    climbs.course,
    climbs.start_km,
    climbs.summit_km,
    climbs.summit_m,
    climbs.length_m,
    climbs.gain_m,
    climbs.prior_effort_s,
    round({{ sea_level_share('climbs.summit_m - climbs.gain_m / 2', 'days.is_acclimatised') }}, 4)
        as sea_level_share
from {{ ref('int_stage_inputs') }} as days
inner join {{ ref('int_planned_climbs') }} as climbs on days.course = climbs.course
