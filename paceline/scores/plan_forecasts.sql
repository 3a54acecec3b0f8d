-- One row per plan, coming race day and duration, for the race days that the plan comes before.
plan varchar not null,  -- the file's name without its suffix
race_day_id bigint not null,
duration_s integer not null,
rider varchar not null,
usual_w double not null,  -- with training as usual: the figure in scores.forecasts
power_w double not null,  -- with the plan
low_w double,  -- its 80% interval
high_w double,
difference_w double not null,  -- power_w − usual_w
difference_low_w double not null,  -- its 95% interval
difference_high_w double not null,
difference_pct double not null,
verdict varchar not null,  -- higher, lower or within the noise
is_out_of_range boolean not null,  -- the plan is unlike anything before a past race
primary key (plan, race_day_id, duration_s)
