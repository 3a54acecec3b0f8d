select
    interval 90 minute as rest,
    time '10:00:05' as start,
    12.25::decimal(30, 2) as cost_per_h,
    sum(1200) as work_kj,
    '6ba7b810-9dad-11d1-80b4-00c04fd430c8'::uuid as tag,
    'road'::enum('road', 'track') as bike,
    timestamptz '2025-09-05 23:30:00-02' as weighed,
    null::date as sold,
    [53, 39] as rings,
    ['a', 'b'] as letters,
    34.2 as mean_speed_km_h,
    9.5 as speed_m_s,
    place
from (values (2), (3), (1)) as places (place)
group by place
order by place desc
; -- a last word
