{{ config(materialized='view') }}

-- Higher than any road, since a plan can move a mountain ride up.
{% set highest_m = 12000 %}

select
    altitudes.altitude_m,
    {{ sea_level_share('altitude_m', 'false') }} as sea_level_share
from range({{ highest_m }}) as altitudes (altitude_m)
