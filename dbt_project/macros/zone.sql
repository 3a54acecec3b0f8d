{# The number of the zone that a share of threshold lies in. A bound belongs to the zone below it. #}
{% macro zone(share, bounds) -%}
    1 {%- for bound in bounds %} + ({{ share }} > {{ bound }})::int{% endfor %}
{%- endmacro %}
