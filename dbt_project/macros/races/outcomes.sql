{# How a forecast fared. Both need the columns power_w, low_w, high_w and actual_w. #}
{% macro signed_error_pct() -%}
    {{ round_score('100 * (power_w / actual_w - 1)', 3) }}
{%- endmacro %}

{% macro is_covered() -%}
    actual_w between low_w and high_w
{%- endmacro %}
