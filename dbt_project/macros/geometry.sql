{% macro metres_per_degree() -%} 111195 {%- endmacro %}

{# Metres between two nearby positions, on a locally flat earth. #}
{% macro metres_between(latitude_a, longitude_a, latitude_b, longitude_b) -%}
    {{ metres_per_degree() }} * sqrt(
        pow({{ latitude_a }} - {{ latitude_b }}, 2)
        + pow(({{ longitude_a }} - {{ longitude_b }}) * cos(radians({{ latitude_a }})), 2)
    )
{%- endmacro %}

{# The metres that a change of position amounts to, there. #}
{% macro north_m(latitude_change) -%}
    ({{ latitude_change }}) * {{ metres_per_degree() }}
{%- endmacro %}

{% macro east_m(longitude_change, latitude) -%}
    ({{ longitude_change }}) * {{ metres_per_degree() }} * cos(radians({{ latitude }}))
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

{#
    Joins each row of `track` to the `points` of its route within the radius, both having east_m
    and north_m. Each point is filed under the four squares that its circle touches, so that the
    join is by hash and not by distance.
#}
{% macro join_within(radius_m, track, points, alias) -%}
    {%- set square_m = 2 * radius_m -%}
    inner join (
        select
            {{ points }}.*,
            floor(east_m / {{ square_m }} + corners.east) as square_east,
            floor(north_m / {{ square_m }} + corners.north) as square_north
        from {{ points }}
        cross join (values (-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)) as corners (east, north)
    ) as {{ alias }}
        on
            {{ track }}.route = {{ alias }}.route
            and floor({{ track }}.east_m / {{ square_m }}) = {{ alias }}.square_east
            and floor({{ track }}.north_m / {{ square_m }}) = {{ alias }}.square_north
            and pow({{ track }}.east_m - {{ alias }}.east_m, 2)
            + pow({{ track }}.north_m - {{ alias }}.north_m, 2) <= pow({{ radius_m }}, 2)
{%- endmacro %}
