select
    ride_id,
    level as prior_work_kj,
    duration_s,
    power_w
from {{ ref('int_durability_efforts') }}
where unit = 'kJ'
