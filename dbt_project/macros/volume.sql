{# The sums over marts.rider_days that describe a week or a season. #}
{% macro volume() -%}
    sum(rides)::int as rides,
    round({{ exact_sum('ride_h', 6) }}, 3) as ride_h,
    {{ exact_sum('training_load') }} as training_load,
    bool_or(is_load_estimate) as is_load_estimate,
    {{ exact_sum('distance_km') }} as distance_km,
    {{ exact_sum('elevation_gain_m') }} as elevation_gain_m,
    {{ exact_sum('work_kj') }} as work_kj,
    count(*) filter (high_altitude_h > 0)::int as high_altitude_days,
    round({{ exact_sum('high_altitude_h', 6) }}, 3) as high_altitude_h
{%- endmacro %}
