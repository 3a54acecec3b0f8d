{# 52 bits of a hash: the same in every build, and exact as a number in a browser. #}
{% macro stable_id(columns) -%}
    (md5_number_lower(concat_ws('|', {{ columns | join(', ') }})) >> 12)::bigint
{%- endmacro %}
