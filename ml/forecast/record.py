"""How forecasts have fared: RMAE = mean |forecast − actual| / actual, and interval coverage."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ml.forecast.evidence import DAY_DURATION, SCORED_DURATIONS_S

RESAMPLES = 2000
FEWEST_RACES = 5


def with_errors(forecasts: pd.DataFrame) -> pd.DataFrame:
    is_covered = forecasts.actual_w.between(forecasts.low_w, forecasts.high_w).astype("boolean")
    return forecasts.assign(
        error_pct=(100 * (forecasts.power_w / forecasts.actual_w - 1)).round(3),
        is_covered=is_covered.where(forecasts.low_w.notna() & forecasts.actual_w.notna()),
    )


def scored(forecasts: pd.DataFrame) -> pd.DataFrame:
    return forecasts[forecasts.duration_s.isin(SCORED_DURATIONS_S)]


def error_pct(forecasts: pd.DataFrame, column: str = "power_w") -> float:
    return float(100 * (forecasts[column] / forecasts.actual_w - 1).abs().mean())


def coverage_pct(forecasts: pd.DataFrame) -> float:
    return float(100 * with_errors(forecasts).is_covered.astype(float).mean())


def difference(forecasts: pd.DataFrame, rival_w: pd.Series) -> tuple[float, float, float]:
    """Error minus the rival's, in points, with a 95% interval from resampling whole races."""
    misses = (forecasts.power_w - forecasts.actual_w).abs() - (rival_w - forecasts.actual_w).abs()
    points = 100 * misses / forecasts.actual_w
    sums, counts = points.groupby(forecasts.race_id).agg(["sum", "count"]).to_numpy().T
    if len(sums) < FEWEST_RACES:
        return points.mean(), np.nan, np.nan
    drawn = np.random.default_rng(0).integers(len(sums), size=(RESAMPLES, len(sums)))
    low, high = np.quantile(sums[drawn].sum(axis=1) / counts[drawn].sum(axis=1), [0.025, 0.975])
    return points.mean(), low, high


def rival_w(own: pd.DataFrame, rival: pd.DataFrame) -> pd.Series:
    """The rival's forecasts, on the index of one's own."""
    return own[DAY_DURATION].join(rival.set_index(DAY_DURATION).power_w, on=DAY_DURATION).power_w


def terrains(forecasts: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """A mountain time trial counts under both its names."""
    mountain, time_trial = forecasts.is_mountain, forecasts.is_time_trial
    return {
        "Mountain": forecasts[mountain],
        "Flat or hilly": forecasts[~mountain & ~time_trial],
        "Time trial": forecasts[time_trial],
    }


def model_record(forecasts: pd.DataFrame) -> pd.DataFrame:
    rows = [
        {"model": model, "slice": kind, "label": label, "position": position}
        | {"rider": label if kind == "rider" else None}
        | _figures(part)
        for model, own in forecasts.groupby("model")
        for kind, parts in _slices(own)
        for position, (label, part) in enumerate(parts.items(), 1)
        if len(part)
    ]
    return pd.DataFrame(rows).round(2)


def rider_records(forecasts: pd.DataFrame, riders: pd.Series) -> pd.DataFrame:
    """`forecasts` are those of one model."""
    by_rider = dict(list(scored(forecasts).groupby("rider")))
    rows = []
    for rider in riders:
        row = {"race_days": 0, "statement": "No race day of this rider has been backtested yet."}
        if (own := by_rider.get(rider)) is not None:
            days, error, simple = (
                own.race_day_id.nunique(),
                error_pct(own),
                error_pct(own, "last5_w"),
            )
            row = {
                "race_days": days,
                "error_pct": error,
                "last5_error_pct": simple,
                "coverage_pct": coverage_pct(own),
                "statement": (
                    f"On {days} past race day{'s' * (days != 1)}, the forecast was off by "
                    f"{error:.1f}% on average, and the mean of the last five race days by "
                    f"{simple:.1f}%." + " That is too few days to judge by." * (days < 10)
                ),
            }
        rows.append({"rider": rider, **row})
    return pd.DataFrame(rows).round(2)


def _slices(forecasts: pd.DataFrame) -> Iterator[tuple[str, dict[str, pd.DataFrame]]]:
    counted = scored(forecasts)
    yield "all", {"All": counted}
    yield "duration", {f"{s // 60} min": part for s, part in forecasts.groupby("duration_s")}
    yield "terrain", terrains(counted)
    yield "rider", dict(list(counted.groupby("rider")))


def _figures(forecasts: pd.DataFrame) -> dict[str, float]:
    versus, low, high = difference(forecasts, forecasts.last5_w)
    return {
        "race_days": forecasts.race_day_id.nunique(),
        "error_pct": error_pct(forecasts),
        "coverage_pct": coverage_pct(forecasts),
        "width_pct": 100 * ((forecasts.high_w - forecasts.low_w) / forecasts.power_w).mean(),
        "versus_last5_pct": versus,
        "versus_last5_low_pct": low,
        "versus_last5_high_pct": high,
    }
