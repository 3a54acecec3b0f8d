{# A pair's share of its race day. Needs the columns race_day_id and days_before. #}
{% macro pair_weight() -%}
    ({{ var('pair_window_days') }} + 1 - days_before)
    / sum({{ var('pair_window_days') }} + 1 - days_before) over (partition by race_day_id)
{%- endmacro %}

{# The paper's normalised delay, in (0, 1]. #}
{% macro pair_delay() -%}
    days_before / {{ var('pair_window_days') }}
{%- endmacro %}
