{{ config(materialized='per_ride', meta={'only': 'rides'}) }}

with both_zones as (
    select
        seconds.ride_id,
        count(*) as zone_s,
        if(
            seconds.is_power_known,
            {{ zone('seconds.power_w / rides.ftp_w', var('power_zone_bounds')) }}, null
        ) as power,
        {{ zone(
            'seconds.heart_rate_bpm / rides.threshold_heart_rate_bpm', var('heart_rate_zone_bounds')
        ) }} as heart_rate
    from {{ ref('int_ride_seconds') }} as seconds
    inner join {{ ref('rides') }} as rides on seconds.ride_id = rides.ride_id
    group by all
)

select
    ride_id,
    measure,
    zone,
    sum(zone_s)::int as zone_s
from both_zones unpivot (zone for measure in (power, heart_rate))
group by all
