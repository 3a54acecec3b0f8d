-- One row per forecast in history/: issue, race day and duration.
issued_at timestamp not null,
race_day_id bigint not null,  -- as it is now, or as it was if races.csv has lost the day
duration_s integer not null,
rider varchar not null,
race varchar not null,
stage varchar,
race_date date not null,
as_of_date date not null,  -- the last day of rides that the forecast knew
model varchar not null,
power_w double not null,
low_w double,  -- the 80% interval
high_w double,
is_final boolean not null,  -- the day's last, preferring those not late: filter on it
is_late boolean not null,  -- issued after the ride began, before its file came: say so beside it
actual_w double,  -- these three are null until the race is ridden
error_pct double,  -- 100 × (forecast − actual) / actual
is_covered boolean
