{% set climbs_shown = 8 %}

-- On a circuit, a climb comes round again.
with ascents as (
    select
        days.stage_id,
        days.race_day_id,
        climbs.* exclude (rider, ride_date),
        backtest.ceiling_w,
        row_number() over (partition by ride_id, climbs.climb_id order by start_s) as ascent
    from {{ ref('race_days') }} as days
    inner join {{ ref('climbs') }} as climbs using (ride_id)
    left join {{ source('scores', 'climb_backtest') }} as backtest using (ride_id, start_s)
),

-- Each device has the climb a little differently, so times are compared over one length.
compared as (
    select
        *,
        median(summit_km) over climb as team_km,
        median(gain_m) over climb as team_gain_m,
        median(length_m) over climb as team_length_m,
        elapsed_s * team_length_m / length_m as team_s
    from ascents
    window climb as (partition by stage_id, climb_id, ascent)
)

select
    race_day_id,
    team_km,
    team_gain_m,
    format(
        '{}km {:.0f}: {:.1f} km at {:.1f}%', coalesce(name || ', ', ''), team_km,
        team_length_m / 1000, 100 * team_gain_m / team_length_m
    ) as climb,
    round(team_s) as time_s,
    round(team_s - min(team_s) over (partition by stage_id, climb_id, ascent)) as behind_s,
    power_w,
    power_w_per_kg,
    ceiling_w,
    round(100 * power_w / ceiling_w) as of_ceiling_pct,
    fade_pct
from compared
qualify dense_rank() over (partition by race_day_id order by team_gain_m desc) <= {{ climbs_shown }}
