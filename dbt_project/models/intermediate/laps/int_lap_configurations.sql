{{ config(materialized='view') }}

with wanted (configuration, position, channel, words) as (
    values
    {% for configuration in ['A', 'B'] %}
        ('{{ configuration }}', 1, 'speed_m_s', 'speed'),
        ('{{ configuration }}', 2, 'heart_rate_bpm', 'heart rate'),
        ('{{ configuration }}', 3, 'power_w', 'power'),
    {% endfor %}
    ('B', 4, 'grade_pct', 'grade')
),

routes as (
    select distinct route from {{ ref('lap_route_points') }}
)

select
    route,
    wanted.*,
    channels.mean,
    channels.deviation,
    coalesce(channels.is_used, true) as is_used
from routes
cross join wanted
left join {{ ref('lap_channels') }} as channels using (route, channel)
