-- One row per route, configuration, cluster and section of the route: means over its laps.
route varchar not null,
configuration varchar not null,
cluster integer not null,
style varchar not null,
section integer not null,  -- as in marts.lap_sections
from_km double not null,
to_km double not null,
speed_kmh double not null,
heart_rate_bpm double,
power_w double,
gain_s double not null,  -- time gained here on the route's median lap; a loss is negative
total_gain_s double not null,  -- the same, from the start to the end of the section
spread_s double not null,  -- between the quickest and slowest style here: where styles differ
primary key (route, configuration, cluster, section)
