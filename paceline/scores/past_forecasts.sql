-- One row per past race day and duration: the walk-forward forecast on its eve, and the outcome.
race_day_id bigint not null,
duration_s integer not null,
rider varchar not null,
race_date date not null,
model varchar not null,  -- the one that makes the forecasts
power_w double not null,
low_w double,  -- the 80% interval
high_w double,
last5_w double not null,
actual_w double not null,
error_pct double not null,  -- 100 × (forecast − actual) / actual
is_covered boolean,  -- the outcome lay within the interval
primary key (race_day_id, duration_s)
