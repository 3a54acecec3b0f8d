{# Metres between two nearby positions, on a locally flat earth. #}
{% macro metres_between(latitude_a, longitude_a, latitude_b, longitude_b) -%}
    111195 * sqrt(
        pow({{ latitude_a }} - {{ latitude_b }}, 2)
        + pow(({{ longitude_a }} - {{ longitude_b }}) * cos(radians({{ latitude_a }})), 2)
    )
{%- endmacro %}

{#
    Height gained over a list of rises. Rises and falls pool until they pass the threshold.
    SQLFluff cannot parse a lambda of two parameters, so callers carry a noqa.
#}
{% macro elevation_gain(rises) -%}
    list_reduce(
        list_transform({{ rises }}, lambda rise: { 'gain': 0::double, 'pooled': rise::double }),
        lambda sofar, step: case
            when abs(sofar.pooled + step.pooled) < {{ var('climb_threshold_m') }}
                then { 'gain': sofar.gain, 'pooled': sofar.pooled + step.pooled }
            else { 'gain': sofar.gain + greatest(sofar.pooled + step.pooled, 0), 'pooled': 0 }
        end,
        { 'gain': 0::double, 'pooled': 0::double }
    ).gain
{%- endmacro %}
