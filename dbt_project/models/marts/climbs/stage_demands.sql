select
    stage_id,
    rider,
    race_day_id,
    course_source,
    if(course_source = 'route', substr(course, len('route ') + 1), null) as route,
    weight_kg,
    work_kj,
    expected_s
from {{ ref('int_stage_inputs') }}
