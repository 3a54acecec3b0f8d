{{ config(materialized='ephemeral') }}

-- A meter that reads 0 for this long, while another is pedalled, is on the team car's roof.
{% set idle_s, last_place = 20, 1000 %}

with seconds as (
    select
        *,
        count_if(power_mw > 0) over (partition by part_id order by second) as pedalled_s
    from {{ ref('int_part_seconds') }}
    where parts > 1
),

idle as (
    select
        *,
        -- Null without a meter, so that a watch has no say.
        power_mw + (count(*) over (partition by part_id, pedalled_s) <= {{ idle_s }})::int = 0
            as is_idle
    from seconds
)

select
    * exclude (pedalled_s, is_idle) replace (
        preference + if(
            is_idle and not bool_and(is_idle) over (partition by ride_id, second),
            {{ last_place }}, 0
        ) as preference
    )
from idle
