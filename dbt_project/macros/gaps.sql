{# These read the window `ride`: one ride's grid, in order. #}

{# The second of the nearest reading before (lag) or after (lead) this one. #}
{% macro reading_s(direction, column) -%}
    {{ direction }}(if({{ column }} is null, null, second) ignore nulls) over ride
{%- endmacro %}

{# Whether a second without a reading lies in a gap that is short enough to fill. #}
{% macro in_short_gap(column) -%}
    {{ reading_s('lead', column) }} - coalesce({{ reading_s('lag', column) }}, -1)
    <= {{ var('max_fill_s') }} + 1
{%- endmacro %}

{# The second's own reading or, in a short gap, the one that ends the gap. #}
{% macro filled(column) -%}
    coalesce({{ column }}, if({{ in_short_gap(column) }}, lead({{ column }} ignore nulls) over ride, null))
{%- endmacro %}

{#
    The second's own reading, or the straight line between the readings around it.
    `timed_by` is a column with the same gaps. DuckDB's fill() is ten times slower.
#}
{% macro interpolated(column, timed_by) -%}
    coalesce(
        {{ column }},
        lag({{ column }} ignore nulls) over ride
        + (lead({{ column }} ignore nulls) over ride - lag({{ column }} ignore nulls) over ride)
        * (second - {{ reading_s('lag', timed_by) }})
        / ({{ reading_s('lead', timed_by) }} - {{ reading_s('lag', timed_by) }})
    )
{%- endmacro %}
