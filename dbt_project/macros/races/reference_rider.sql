{#
    Time is no part of a course. A reference rider is sent over each, whose pace and effort depend
    on the grade alone.
#}

{# Uphill, speed tends to a fixed rate of climb. Downhill it grows until the grade is 5%. #}
{% macro reference_speed_m_s(grade) -%}
    if(
        {{ grade }} > 0,
        1 / sqrt(0.0132 + 11.6 * {{ grade }} * {{ grade }}),
        8.7 + 90 * least(-{{ grade }}, 0.05)
    )
{%- endmacro %}

{# 0 down 4%, 0.7 on the flat, and near 1 on a steep climb. #}
{% macro reference_effort(grade) -%}
    greatest(0.7 + if({{ grade }} > 0, 0.3 * tanh({{ grade }} / 0.045), 17.5 * {{ grade }}), 0)
{%- endmacro %}

{# The time where only the distance is known: 30 km/h. #}
{% macro level_reference_s(distance_km) -%}
    nullif(round(120 * round({{ distance_km }}, 1), -1), 0)
{%- endmacro %}
