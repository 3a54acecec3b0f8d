{# These read the window `ride`: one ride's grid, in order. #}

{% macro previous_reading(column) -%}
    lag({{ column }} ignore nulls) over ride
{%- endmacro %}

{% macro previous_reading_s(column) -%}
    lag(if({{ column }} is null, null, second) ignore nulls) over ride
{%- endmacro %}

{# Whether a second without a reading lies in a gap that is short enough to fill. #}
{% macro in_short_gap(column) -%}
    lead(if({{ column }} is null, null, second) ignore nulls) over ride
    - coalesce({{ previous_reading_s(column) }}, -1) <= {{ var('max_fill_s') }} + 1
{%- endmacro %}

{# The second's own reading or, in a short gap, the one that ends the gap. #}
{% macro filled(column) -%}
    coalesce(
        {{ column }},
        case when {{ in_short_gap(column) }} then lead({{ column }} ignore nulls) over ride end
    )
{%- endmacro %}
