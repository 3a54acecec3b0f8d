{{ config(materialized='per_ride', meta={'only': 'int_race_rides'}) }}

-- W′ balance (Skiba et al. 2015). Above CP the deficit grows by P − CP each second; below, it
-- shrinks by the factor exp(−(CP − P) / W′). `recovery` is the running sum of those exponents.
with seconds as (
    select
        seconds.ride_id,
        seconds.second,
        seconds.power_w,
        seconds.heart_rate_bpm,
        seconds.distance_m,
        seconds.altitude_m,
        rides.w_prime_kj,
        greatest(seconds.power_w - rides.critical_power_w, 0) / 1000 as spent_kj,
        sum(greatest(rides.critical_power_w - seconds.power_w, 0) / 1000 / rides.w_prime_kj) over (
            partition by seconds.ride_id order by seconds.second rows unbounded preceding
        ) as recovery,
        count(*) over (partition by seconds.ride_id) as elapsed_s
    from {{ ref('int_ride_seconds') }} as seconds
    inner join {{ ref('int_race_rides') }} as rides on seconds.ride_id = rides.ride_id
),

deficits as (
    {{ decayed_deficit('seconds') }}
)

select
    ride_id,
    min(second) as start_s,
    round(max(distance_m)::double / 1000, 2) as distance_km,
    round(avg(altitude_m)) as altitude_m,
    round(avg(power_w)) as power_w,
    round(avg(heart_rate_bpm)) as heart_rate_bpm,
    -- By way of a decimal, so that the order of the sums above cannot tip a value ending in 5.
    round(min(if(power_w is null, null, w_prime_kj - deficit_kj))::decimal(18, 7), 2)::double
        as w_prime_balance_kj
from deficits
group by ride_id, second::bigint * {{ var('trace_points') }} // elapsed_s
