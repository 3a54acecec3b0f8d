{# How a forecast fared. Both need the columns power_w, low_w, high_w and actual_w. #}
{% macro signed_error_pct() -%}
    {{ round_score('100 * (power_w / actual_w - 1)', 3) }}
{%- endmacro %}

{% macro is_covered() -%}
    actual_w between low_w and high_w
{%- endmacro %}

{# A model as readers know it. #}
{% macro model_name(model) -%}
    case {{ model }}
        when 'default' then 'Paceline'
        when 'paper' then 'Published hybrid'
        when 'last5' then 'Last five'
        else {{ model }}
    end
{%- endmacro %}
