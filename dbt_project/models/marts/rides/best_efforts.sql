select
    efforts.ride_id,
    efforts.duration_s,
    efforts.effort_rank,
    efforts.power_w,
    efforts.start_s,
    efforts.grade_pct,
    round(efforts.altitude_m, 1) as mean_altitude_m,
    round(efforts.power_w / rides.weight_kg, 3) as power_w_per_kg,
    round(efforts.power_w / (
        {{ sea_level_share('efforts.altitude_m', 'rides.is_acclimatised') }}
    ), 3) as sea_level_power_w
from {{ ref('int_efforts') }} as efforts
inner join {{ ref('rides') }} as rides on efforts.ride_id = rides.ride_id
where
    efforts.duration_s in {{ var('effort_durations_s') }}
    and efforts.effort_rank <= {{ var('effort_ranks') }}
