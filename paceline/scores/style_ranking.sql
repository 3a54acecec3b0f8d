-- One row per route, configuration and cluster. Means and deviations are over its laps' means.
route varchar not null,
configuration varchar not null,
cluster integer not null,
style varchar not null,  -- 'Fast at a low heart rate'; unique within the route and configuration
rank integer not null,  -- 1 is best
score double not null,  -- weighted sum of the standardised speed, heart rate and power
pareto_front integer not null,  -- 1: no other style beats it on all three at once
laps integer not null,
riders integer not null,
elapsed_s double not null,
speed_kmh double,  -- a channel that the route does not use is null
speed_sd_kmh double,
heart_rate_bpm double,
heart_rate_sd_bpm double,
power_w double,
power_sd_w double,
primary key (route, configuration, cluster)
