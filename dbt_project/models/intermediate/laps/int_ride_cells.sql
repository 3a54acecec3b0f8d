{{ config(materialized='per_ride', meta={'only': 'int_stage_repeaters'}) }}

select distinct
    ride_id,
    {{ map_cell('latitude') }} as north,
    {{ map_cell('longitude') }} as east
from {{ ref('int_ride_seconds') }}
semi join {{ ref('int_stage_repeaters') }} using (ride_id)
where latitude is not null
