with channels as (
    select
        route,
        configuration,
        bool_or(channel = 'heart_rate_bpm' and is_used) as uses_heart_rate,
        bool_or(channel = 'power_w' and is_used) as uses_power
    from {{ ref('int_lap_configurations') }}
    group by all
)

select
    clusters.*,
    ranks.* exclude (route, configuration, cluster),
    laps.* exclude (lap_id, route),
    channels.* exclude (route, configuration)
from {{ source('scores', 'lap_clusters') }} as clusters
inner join {{ source('scores', 'cluster_ranks') }} as ranks using (route, configuration, cluster)
inner join channels using (route, configuration)
inner join {{ ref('laps') }} as laps on clusters.lap_id = laps.lap_id
