{# The durations that are forecast. Each is a duration of marts.best_efforts. #}
{% macro forecast_durations_s() -%}
    {{ return([300, 360, 600, 900, 1800, 2700]) }}
{%- endmacro %}

{#
    Measures courses from `points` (course, distance_m, altitude_m), one row per course and
    duration. Time is not an input: a reference rider is sent over each course, whose pace and
    effort depend on the grade alone. Effort is 0 down 4%, 0.7 on the flat and nears 1 on a steep
    climb. The key stretch is where that rider's mean effort over the duration, its demand, peaks.
#}
{% macro measure_courses(points) -%}
    {%- set block_m, tick_s = 200, 30 -%}
    with blocks as (
        select
            course,
            floor(distance_m / {{ block_m }})::int as block,
            median(altitude_m)::double as altitude_m
        from {{ points }}
        where distance_m is not null and altitude_m is not null
        group by all
    ),

    -- A steeper step than 20% is the altimeter's, not the road's. What is summed is decimal, so
    -- that no total depends on the order of adding.
    slopes as (
        select
            *,
            (block - lag(block) over along) * {{ block_m }} as run_m,
            least(greatest((altitude_m - lag(altitude_m) over along) / run_m, -0.2), 0.2) as grade,
            (grade * run_m)::decimal(15, 3) as rise_m,
            if(grade > 0, 1 / sqrt(0.0132 + 11.6 * grade * grade), 8.7 + 90 * least(-grade, 0.05))
                as speed_m_s,
            (run_m / speed_m_s)::decimal(15, 3) as run_s
        from blocks
        window along as (partition by course order by block)
        qualify run_m is not null
    ),

    ridden as materialized (
        select
            *,
            (sum(run_s) over along)::decimal(15, 3) as end_s,
            (sum(rise_m) over along)::decimal(15, 3) as height_m,
            greatest(0.7 + if(grade > 0, 0.3 * tanh(grade / 0.045), 17.5 * grade), 0) as effort
        from slopes
        window along as (partition by course order by block rows unbounded preceding)
    ),

    climbs as (
        select
            *,
            height_m - min(height_m - rise_m) over (
                partition by course order by block range {{ 16000 // block_m - 1 }} preceding
            ) as climb_m
        from ridden
    ),

    wholes as (
        select
            course,
            sum(run_m) / 1000 as distance_km,
            round(sum(greatest(rise_m, 0)), -1)::double as elevation_gain_m,
            round(max(altitude_m), -1) as max_altitude_m,
            sum(if(altitude_m > {{ var('mountain_altitude_m') }}, run_m, 0)) / 1000
                as high_altitude_km,
            round(greatest(max(climb_m), 0))::double as biggest_climb_m,
            round(max(end_s), -1)::double as reference_s
        from climbs
        group by course
    ),

    ticks as (
        select
            course,
            unnest(range(
                ceil((end_s - run_s) / {{ tick_s }})::int, ceil(end_s / {{ tick_s }})::int
            )) as tick,
            round(1000 * effort)::bigint as effort,
            altitude_m
        from ridden
    ),

    running as (
        select
            *,
            sum(effort) over (partition by course order by tick rows unbounded preceding)::bigint
                as work
        from ticks
    ),

    lists as (
        select
            course,
            [0] || list(work order by tick) as work,
            list(altitude_m order by tick) as altitudes_m
        from running
        group by course
    ),

    -- Altitude is averaged over all stretches by how near they come to the peak, so that a
    -- metre of noise cannot move the key stretch from one climb to another.
    stretches as (
        select
            course,
            duration_s,
            least(duration_s // {{ tick_s }}, len(altitudes_m)) as span,
            range(1, len(work) - span + 1) as starts,
            list_transform(starts, lambda t: (work[t + span] - work[t]) / span / 1000) as demands,
            list_transform(demands, lambda demand: exp(30 * demand)) as nearness,
            list_dot_product(
                nearness, list_transform(starts, lambda t: altitudes_m[t + span // 2])
            ) / list_sum(nearness) as altitude_m
        from lists
        cross join (select unnest({{ forecast_durations_s() }}) as duration_s)
    )

    select
        wholes.*,
        stretches.duration_s,
        round(list_max(stretches.demands), 3) as demand,
        round(stretches.altitude_m, -1) as key_altitude_m
    from wholes
    inner join stretches on wholes.course = stretches.course
{%- endmacro %}

{# The reference rider's time where only the distance is known. #}
{% macro level_reference_s(distance_km) -%}
    nullif(round(120 * round({{ distance_km }}, 1), -1), 0)
{%- endmacro %}
