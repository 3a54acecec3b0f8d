"""Settings of the forecast step and the backtest."""

from pydantic import BaseModel, Field


class ForecastSettings(BaseModel):
    forecast_min_rides: int = Field(
        3, ge=1, description="Power rides in the last pair_window_days that a forecast needs."
    )
    backtest_min_race_days: int = Field(
        30, ge=1, description="Race days that must lie behind a quarter before it is backtested."
    )
