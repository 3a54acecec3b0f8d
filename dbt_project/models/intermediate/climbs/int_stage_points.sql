{{ config(materialized='view') }}

with blocks as (
    select * from {{ ref('int_planned_blocks') }}
    semi join {{ ref('int_stage_inputs') }} using (course)
)

-- A block lies at its middle. The first and the last are moved out to the start and the finish.
select
    course,
    altitude_m,
    latitude,
    longitude,
    case block
        when min(block) over (partition by course) then 0
        when max(block) over (partition by course) then length_m
        else distance_m
    end as distance_m
from blocks
