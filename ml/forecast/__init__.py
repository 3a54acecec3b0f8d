"""Race-day forecasts: the models, their backtest, and what a coach is told."""
