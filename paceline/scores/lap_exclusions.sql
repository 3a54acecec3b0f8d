-- One row per lap and configuration that leaves it out.
lap_id bigint not null,
route varchar not null,
configuration varchar not null,
rider varchar not null,
ride_date date not null,
reason varchar not null,  -- 'No heart rate', 'A long stop'
primary key (lap_id, configuration)
