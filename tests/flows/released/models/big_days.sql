select
    rider,
    ride_date,
    sum(work_kj) as work_kj,
    sum(elevation_gain_m) as elevation_gain_m
from {{ ref('rides') }}
group by rider, ride_date
having sum(work_kj) >= 2000
