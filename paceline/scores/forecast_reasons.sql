-- One row per coming race day and reason. Reason 1 is the level that the others move.
race_day_id bigint not null,
reason_rank integer not null,
rider varchar not null,
reason varchar not null,  -- a whole sentence, with its figure
effect_pct double,  -- on the forecast, averaged over durations; null for reason 1
primary key (race_day_id, reason_rank)
