{# A sum that does not depend on the order of adding, so that every build gives the same. #}
{% macro exact_sum(value, digits=3) -%}
    sum(({{ value }})::decimal(18, {{ digits }}))::double
{%- endmacro %}

{# A running sum of whole numbers. In a window DuckDB adds doubles several times as fast. #}
{% macro running_sum(whole_number, window) -%}
    (sum(({{ whole_number }})::double) over {{ window }})::bigint
{%- endmacro %}

{# A mean that is added up in a fixed order, so that every build gives the same. #}
{% macro ordered_mean(value, order) -%}
    fsum({{ value }} order by {{ order }}) / count({{ value }})
{%- endmacro %}

{# Of laps: the columns speed_kmh and speed_sd_kmh, for 'speed' and 'kmh'. #}
{% macro mean_and_deviation(measure, unit) -%}
    {%- set column, order = measure ~ '_' ~ unit, 'started_at, rider, lap_id' -%}
    {{ round_score(ordered_mean(column, order), 2) }} as {{ column }},
    {{ round_score('stddev_pop(' ~ column ~ ' order by ' ~ order ~ ')', 2) }} as {{ measure }}_sd_{{ unit }}
{%- endmacro %}

{# Rounds a half to the even side, as the Python in ml/ does. #}
{% macro round_score(value, digits) -%}
    ((({{ value }}) * {{ 10 ** digits }})::double::bigint / {{ 10 ** digits }})
{%- endmacro %}

{#
    x[t] = x[t − 1] + α (value[t] − x[t − 1]) with α = 1 − exp(−1/τ), unrolled into a sum over the
    earlier days. After twelve time constants a day's share is under a hundred-thousandth.
#}
{% macro exponential_average(value, age_days, time_constant_days) -%}
    (1 - exp(-1 / {{ time_constant_days }}))
    * sum({{ value }} * exp(-({{ age_days }}) / {{ time_constant_days }}))
{%- endmacro %}
