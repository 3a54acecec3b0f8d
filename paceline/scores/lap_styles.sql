-- One row per clustered lap and configuration.
lap_id bigint not null,
route varchar not null,
configuration varchar not null,
cluster integer not null,  -- from 0; keeps its meaning until a refit
style varchar not null,  -- the cluster's name in style_ranking
style_rank integer not null,
rider varchar not null,
ride_date date not null,
elapsed_s integer not null,
is_placed boolean not null,  -- placed in the clusters after they were fitted
fit_pct double not null,  -- share of fitted laps that are at least as strange: 0 to 100
is_unusual boolean not null,  -- fit_pct is under 5: no style describes this lap well
neighbours_agree_pct double not null,  -- share of its nearest fitted laps that are in its cluster
map_x double not null,  -- t-SNE; a placed lap stands among its neighbours
map_y double not null,
primary key (lap_id, configuration)
