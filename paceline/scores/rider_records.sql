-- One row per rider with a race day, past or coming: how the forecasts have fared for them.
rider varchar primary key,
race_days integer not null,  -- backtested; the figures are null where there is none
error_pct double,
last5_error_pct double,
coverage_pct double,  -- outcomes within the 80% interval
statement varchar not null  -- the same in a sentence
