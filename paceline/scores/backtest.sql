-- One row per past race day, duration and model, from the latest backtest, whatever its options.
-- The lasting record of the forecasts is in scores.past_forecasts and scores.model_record.
race_day_id bigint not null,
duration_s integer not null,
model varchar not null,
rider varchar not null,
race_date date not null,
protocol varchar not null,  -- walk-forward, or one of the paper's
horizon varchar not null,  -- race-day, race-start or weeks-ahead
power_w double not null,
low_w double,  -- the 80% interval; walk-forward only
high_w double,
actual_w double not null,
primary key (race_day_id, duration_s, model)
