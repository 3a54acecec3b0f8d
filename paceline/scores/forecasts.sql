-- One row per coming race day and duration. scores.forecast_notes says why a day has none.
race_day_id bigint not null,
duration_s integer not null,
rider varchar not null,
model varchar not null,
power_w double not null,  -- the best effort of that duration to expect
low_w double,  -- the 80% interval
high_w double,
power_w_per_kg double,  -- these three are null without a weight
low_w_per_kg double,
high_w_per_kg double,
last5_w double,  -- what the simple rule says
primary key (race_day_id, duration_s)
