-- One row per model and slice of the walk-forward backtest. Models share the same race days.
model varchar not null,  -- default, paper or last5
slice varchar not null,  -- all, duration, terrain or rider
label varchar not null,  -- All; 5 min; Mountain, Flat or hilly, Time trial; the rider's key
position integer not null,  -- the order of the labels within a slice
rider varchar,  -- set on the rider slice only
race_days integer not null,
error_pct double not null,  -- mean of |forecast − actual| / actual
coverage_pct double,  -- outcomes within the 80% interval
width_pct double,  -- the interval's mean width, as a share of the forecast
versus_last5_pct double not null,  -- error minus that of last5, in points: negative is better
versus_last5_low_pct double,  -- its 95% bootstrap interval; null on too few races
versus_last5_high_pct double,
primary key (model, slice, label)
