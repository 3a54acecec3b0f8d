-- One row per past race day that could be forecast a month before its race: what that month
-- changed, as far as the day shows it. Plans are compared by how these go with the training done.
race_day_id bigint primary key,
rider varchar not null,
gain_pct double not null  -- 100 × (actual / out-of-sample forecast − 1), averaged over durations
