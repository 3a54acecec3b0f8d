"""What the record of past forecasts takes beyond a query. dbt's reporting/record does the rest."""

import numpy as np
import pandas as pd

from ml.forecast.evidence import DAY_DURATION, SCORED_DURATIONS_S

RESAMPLES = 2000
FEWEST_RACES = 5


def intervals(races: pd.DataFrame) -> pd.DataFrame:
    """For each slice of reporting.record_races, a 95% interval from resampling whole races."""
    rows = []
    for (model, kind, label), own in races.groupby(["model", "slice", "label"]):
        if len(own) >= FEWEST_RACES:
            drawn = np.random.default_rng(0).integers(len(own), size=(RESAMPLES, len(own)))
            points, outcomes = own.versus_last5_pct.to_numpy(), own.outcomes.to_numpy()
            means = np.average(points[drawn], axis=1, weights=outcomes[drawn])
            rows.append((model, kind, label, *np.quantile(means, [0.025, 0.975])))
    return pd.DataFrame(rows, columns=["model", "slice", "label", "low_pct", "high_pct"])


def with_scoring(forecasts: pd.DataFrame) -> pd.DataFrame:
    return forecasts.assign(is_scored=forecasts.duration_s.isin(SCORED_DURATIONS_S))


def against(forecasts: pd.DataFrame, rival: str) -> pd.DataFrame:
    """With the rival's forecasts in the place of `last5_w`."""
    rows = forecasts.assign(last5_w=forecasts.power_w.where(forecasts.model == rival))
    return rows.assign(last5_w=rows.groupby(DAY_DURATION).last5_w.transform("max"))


def over_seeds(forecasts: pd.DataFrame, protocol: str) -> pd.DataFrame:
    """As scores.backtest has them: several seeds count as their mean."""
    keys = [*DAY_DURATION, "model", "rider", "race_date", "horizon"]
    rows = forecasts.groupby(keys)[["power_w", "low_w", "high_w", "actual_w"]].mean().reset_index()
    return rows.round({"power_w": 1}).assign(protocol=protocol)


def spread_over_seeds(forecasts: pd.DataFrame) -> pd.DataFrame:
    """By model and minutes, the mean, variance and extremes of the seeds' errors in per cent."""
    errors = 100 * (forecasts.power_w / forecasts.actual_w - 1).abs()
    by_seed = errors.groupby([forecasts.model, forecasts.duration_s // 60, forecasts.seed]).mean()
    return by_seed.groupby(level=[0, 1]).agg(["mean", "var", "min", "max"])
