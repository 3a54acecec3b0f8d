{{ config(materialized='view') }}

-- Power grows in step with the pulse above this. Below that, the strap is not to be believed.
{% set idle_bpm, least_bpm, least_blocks, earlier_rides = 50, 85, 20, 200 %}
{% set least_uphill_blocks = 10 %}

with parts as (
    select
        *,
        {{ within('hardest.heart_rate_bpm', least_bpm, 300) }} - {{ idle_bpm }} as beats,
        power_factor * hardest.power_w / beats as per_beat,
        not is_indoor and altitude_blocks > 0 and distance_km > 1 as is_on_the_road,
        if(is_on_the_road, power_factor * power_to_road, null) as per_road,
        is_on_the_road and uphill_blocks >= {{ least_uphill_blocks }} as has_climbs,
        if(has_climbs, power_factor * power_to_climb, null) as per_climb,
        if(is_on_the_road, power_factor * hardest.power_w / nullif(hardest.needed_w, 0), null)
            as hardest_per_road
    from {{ ref('int_parts') }}
    anti join {{ ref('int_duplicates') }} using (part_id)
    where
        left_out is null and power_blocks >= {{ least_blocks }}
        and not is_power_distrusted and (is_power_trusted or not has_motor)
)

select
    part_id,
    {% for index in ['per_beat', 'per_road', 'per_climb', 'hardest_per_road'] %}
        if(
            count({{ index }}) over earlier >= {{ var('witness_rides') }},
            round({{ index }} / median({{ index }}) over earlier, 3), null
        ) as {{ index }}_ratio,
    {% endfor %}
    round(power_factor * hardest.power_w) as hardest_w,
    round(hardest.heart_rate_bpm) as hardest_bpm
from parts
window earlier as (
    partition by rider order by started_at, part_id
    rows between {{ earlier_rides }} preceding and 1 preceding
)
