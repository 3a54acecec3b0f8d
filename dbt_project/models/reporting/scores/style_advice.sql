with styles as (
    select
        laps.route,
        laps.configuration,
        laps.cluster,
        sections.section,
        {{ ordered_mean('sections.elapsed_s', 'lap_id') }} as style_s,
        weighted_avg(sections.power_w, sections.elapsed_s) as power_w
    from {{ ref('lap_styles') }} as laps
    inner join {{ ref('lap_sections') }} as sections using (lap_id)
    group by all
)

select
    route,
    rider,
    section,
    targets.style,
    {{ round_score('styles.power_w', 1) }} as style_power_w,
    {{ round_score('typical.elapsed_s - styles.style_s', 2) }} as lost_s
from {{ ref('style_targets') }} as targets
inner join styles using (route, configuration, cluster)
inner join {{ ref('typical_sections') }} as typical using (route, rider, section)
