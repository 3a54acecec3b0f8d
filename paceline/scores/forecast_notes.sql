-- One row per coming race day, with a forecast or without.
race_day_id bigint primary key,
rider varchar not null,
has_forecast boolean not null,
statement varchar not null,  -- what the forecast rests on, or why there is none
horizon varchar,  -- that its interval is calibrated for: race-day, race-start or weeks-ahead
course_source varchar not null  -- route, numbers or none
