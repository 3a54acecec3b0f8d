{{ config(materialized='view') }}

-- Three numbers become a typical profile: rolling roads, then a main climb, then its descent if
-- there is room. The climb holds a third of the height gained, and all of it on a steep course.
{% set least_climb_share, steep_course = '1 / 3', 0.06 %}
{% set easiest_grade, hardest_grade = 0.02, 0.075 %}
{% set step_m = 50 %}

with courses as (
    select distinct
        course,
        distance_km,
        elevation_gain_m,
        max_altitude_m
    from {{ ref('int_course_sources') }}
    where course_source = 'numbers' and distance_km > 0
),

sketches as (
    select
        course,
        max_altitude_m,
        1000 * distance_km as length_m,
        greatest(elevation_gain_m, 1) as gain_m,
        gain_m / length_m as mean_grade,
        gain_m * least(greatest(mean_grade / {{ steep_course }}, {{ least_climb_share }}), 1)
            as climb_m,
        greatest(least({{ easiest_grade }} + 3 * mean_grade, {{ hardest_grade }}), mean_grade)
            as grade,
        greatest(length_m - 2 * climb_m / grade, 0) as foot_m,
        greatest(ceil(2 * (gain_m - climb_m) / climb_m - 1e-9), 1) as hills,
        unnest(range(0, length_m::int, {{ step_m }})) as distance_m
    from courses
)

select
    course,
    distance_m,
    coalesce(max_altitude_m, climb_m) - if(
        distance_m < foot_m,
        climb_m - (gain_m - climb_m) / hills * (1 - abs(2 * (distance_m * hills / foot_m % 1) - 1)),
        abs(climb_m - (distance_m - foot_m) * grade)
    ) as altitude_m
from sketches
