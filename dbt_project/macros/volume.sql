{# The sums over marts.rider_days that describe a week or a season. #}
{% macro volume() -%}
    sum(rides)::int as rides,
    round(sum(ride_h::decimal(18, 6))::double, 3) as ride_h,
    sum(training_load::decimal(18, 3))::double as training_load,
    bool_or(is_load_estimate) as is_load_estimate,
    sum(distance_km::decimal(18, 3))::double as distance_km,
    sum(elevation_gain_m::decimal(18, 1))::double as elevation_gain_m,
    sum(work_kj::decimal(18, 3))::double as work_kj,
    count(*) filter (high_altitude_h > 0)::int as high_altitude_days,
    round(sum(high_altitude_h::decimal(18, 6))::double, 3) as high_altitude_h
{%- endmacro %}
