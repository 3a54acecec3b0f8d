-- One row per route, configuration, rider and cluster in which the rider has a lap.
route varchar not null,
configuration varchar not null,
rider varchar not null,
cluster integer not null,
style varchar not null,
laps integer not null,
share_pct double not null,  -- of the rider's clustered laps of the route
is_usual boolean not null,  -- the rider's most frequent style; on a tie, the latest
best_elapsed_s integer not null,
first_date date not null,
last_date date not null,
primary key (route, configuration, rider, cluster)
