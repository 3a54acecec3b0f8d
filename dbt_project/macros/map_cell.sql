{# The row or column of a grid of about 500 m, from a latitude or longitude. #}
{% macro map_cell(degrees) -%}
    floor({{ degrees }} / 0.005)::int
{%- endmacro %}
