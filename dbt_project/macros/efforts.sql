{#
    Efforts are found on a ride's running work, held as one list: with W[t] the millijoules done
    before second t, the window from t lasting d holds W[t + d] − W[t]. Whole numbers keep ties exact.
#}
{% macro running_work(work_mj='work_mj') -%}
    [0] || list({{ work_mj }} order by second)
{%- endmacro %}

{# One score per window, in order of start: the most work scores highest, then the earliest. #}
{% macro window_scores(work, duration_s) -%}
    list_transform(
        range(1, len({{ work }}) - {{ duration_s }} + 1),
        lambda t: ({{ work }}[t + {{ duration_s }}] - {{ work }}[t]) * 1048576 + (1048576 - t)
    )
{%- endmacro %}

{% macro window_start_s(score) -%}
    (1048575 - ({{ score }} & 1048575))::int
{%- endmacro %}

{% macro window_power_w(score, duration_s) -%}
    round(({{ score }} >> 20) / 1000 / {{ duration_s }}, 3)
{%- endmacro %}
