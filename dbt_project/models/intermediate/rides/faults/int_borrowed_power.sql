{{ config(materialized='view') }}

-- Ten slow minutes off any climb, nearly all at far more power than the road takes, and none fast.
{% set least_blocks, running_share, fast_share = 600 // block_s(), 0.8, 0.02 %}

select
    part_id,
    if(has_motor, 'motor', 'running_power') as code,
    if(
        has_motor, 'the file names an e-bike',
        concat(hardest.power_w::int, ' W at no more than a runner''s speed, off any climb')
    ) as evidence
from {{ ref('int_parts') }}
where
    power_blocks > 0
    and (
        has_motor
        or (
            not names_sport and not is_indoor
            and running_blocks >= greatest({{ least_blocks }}, {{ running_share }} * slow_blocks)
            and fast_blocks <= {{ fast_share }} * blocks
        )
    )
