{# The durations that are forecast. #}
{% macro forecast_durations_s() -%}
    {{ return([300, 360, 600, 900, 1800, 2700]) }}
{%- endmacro %}

{# The best efforts among the attributes of the forecast paper's Table 1, two of each. #}
{% macro paper_durations_s() -%}
    {{ return([300, 360, 600, 720, 900, 1200, 1800, 2400, 2700]) }}
{%- endmacro %}

{# The duration that stands for a race day where there is room for one. #}
{% macro headline_duration_s() -%} 900 {%- endmacro %}
