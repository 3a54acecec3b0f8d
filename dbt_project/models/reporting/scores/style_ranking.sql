{% set order = 'started_at, rider, lap_id' %}

with laps as (
    select
        * replace (
            if(uses_heart_rate, heart_rate_bpm, null) as heart_rate_bpm,
            if(uses_power, power_w, null) as power_w
        )
    from {{ ref('styled_laps') }}
)

select
    route,
    configuration,
    cluster,
    style,
    rank,
    score,
    pareto_front,
    count(*)::int as laps,
    count(distinct rider)::int as riders,
    {{ round_score('avg(elapsed_s)', 2) }} as elapsed_s,
    {% for measure, unit in [('speed', 'kmh'), ('heart_rate', 'bpm'), ('power', 'w')] %}
        {% set column = measure ~ '_' ~ unit %}
        {{ round_score(ordered_mean(column, order), 2) }} as {{ column }},
        {{ round_score('stddev_pop(' ~ column ~ ' order by ' ~ order ~ ')', 2) }}
            as {{ measure }}_sd_{{ unit }}{{ ',' if not loop.last }}
    {% endfor %}
from laps
group by all
