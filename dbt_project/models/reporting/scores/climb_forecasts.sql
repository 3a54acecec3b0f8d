select
    race_day_id,
    summit_km,
    rider,
    ceiling_w,
    time_s,
    low_s,
    high_s,
    prior_work_kj
from {{ source('scores', 'stage_climbs') }}
semi join (from {{ ref('stage_demands') }} where course_source = 'route') using (race_day_id)
