-- One row per plan, rider and coming race that the plan comes before: the answer in one line.
-- A rider's plan that comes before no race has one row, with a null race_id and no figures.
plan varchar not null,
rider varchar not null,
race_id bigint,
statement varchar not null,  -- the verdict in words, or why there is none
difference_pct double,  -- from training as usual
difference_low_pct double,  -- its 95% interval
difference_high_pct double,
verdict varchar,  -- higher, lower or within the noise
is_out_of_range boolean,  -- the statement says in what
-- Totals over the 30 days before the race, ridden and planned, beside those of training as usual.
ride_h double,
usual_ride_h double,
training_load double,
usual_training_load double,
altitude_days double,
usual_altitude_days double
