{% set reach, worthwhile = 0.05, 0.01 %}

with models as (
    select * from {{ source('scores', 'route_fits') }}
    where is_stable
    qualify row_number() over (partition by route order by stability desc, configuration asc) = 1
),

styles as (
    select * from {{ ref('style_ranking') }}
    semi join models using (route, configuration)
),

options as (
    select
        typical.route,
        typical.rider,
        styles.configuration,
        styles.cluster,
        styles.style,
        styles.elapsed_s as style_s,
        styles.power_w as style_power_w,
        typical.best_s,
        typical.best_power_w,
        avg(typical.elapsed_s) as typical_s,
        2 * count(ridden.lap_id) > count(*) as is_ridden_now
    from {{ ref('int_typical_laps') }} as typical
    inner join styles on typical.route = styles.route
    left join {{ ref('lap_styles') }} as ridden
        on
            typical.lap_id = ridden.lap_id
            and styles.configuration = ridden.configuration
            and styles.cluster = ridden.cluster
    group by all
)

select
    route,
    rider,
    configuration,
    cluster,
    style
from options
where
    not is_ridden_now
    and style_s between {{ 1 - reach }} * best_s and {{ 1 - worthwhile }} * typical_s
    and coalesce(style_power_w <= {{ 1 + reach }} * best_power_w, true)
qualify row_number() over (partition by route, rider order by style_s, cluster) = 1
