{# Null unless the `as_of` setting names a date. #}
{% macro typed_as_of() -%}
    nullif('{{ var("as_of", none) or "" }}', '')::date
{%- endmacro %}

{# The time zone offset that a difference between two clocks amounts to, if it is one. #}
{% macro zone_offset_s(difference_s, tolerance_s) -%}
    {%- set offset_s = 'round(' ~ difference_s ~ ' / 900) * 900' -%}
    if(
        abs({{ difference_s }} - {{ offset_s }}) <= {{ tolerance_s }}
        and abs({{ offset_s }}) <= 14 * 3600,
        {{ offset_s }}, null
    )
{%- endmacro %}

{# When a ride's clock ticks on from one record to the next, with no pause and no step back. #}
{% macro ticks_on(step_s) -%}
    coalesce({{ step_s }} between -{{ var('clock_jitter_s') }} and {{ var('clock_pause_s') }}, false)
{%- endmacro %}
