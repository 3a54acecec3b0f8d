{# A rider with a bicycle, for judging readings. Right to within a third, which is enough. #}
{% macro usual_mass_kg() -%} 80 {%- endmacro %}

{# The watts that it takes to hold a speed in still air while rising so many metres a second. #}
{% macro road_power_w(speed_m_s, rise_m_s) -%}
    (0.2 * pow({{ speed_m_s }}, 3) + {{ usual_mass_kg() }} * 9.81 * (0.005 * {{ speed_m_s }} + {{ rise_m_s }}))
{%- endmacro %}
