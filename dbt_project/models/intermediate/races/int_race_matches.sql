{{ config(materialized='view') }}

-- One ride is one stage. A rider's day takes its best pair, then the best of what is left.
{% set most_stages_a_day = 3 %}

with left_0 as (
    select * from {{ ref('int_race_misfits') }}
),

{% for round in range(most_stages_a_day) %}
    best_{{ round }} as (
        select * from left_{{ round }}
        qualify row_number() over (
            partition by rider, race_date order by misfit, race_day_id, ride_id
        ) = 1
    ),

    left_{{ round + 1 }} as (
        select * from left_{{ round }}
        anti join best_{{ round }} using (race_day_id)
        anti join best_{{ round }} as taken using (ride_id)
    ),
{% endfor %}

matches as (
    {% for round in range(most_stages_a_day) %}
        select * from best_{{ round }}{{ ' union all' if not loop.last }}
    {% endfor %}
)

-- A pin can name stages on the days either side of its file.
select
    race_day_id,
    ride_id
from matches
qualify row_number() over (partition by ride_id order by misfit, race_day_id) = 1
