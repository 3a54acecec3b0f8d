"""Turns a model's answers into forecasts with intervals, from its earlier out-of-sample errors.

    log forecast = (1 − lean) × log answer + lean × log last5 + shift
    interval     = forecast × exp(spread × the 10% and 90% quantiles of earlier errors / spread)

Only `default` leans and shifts. The other models stay as their authors defined them.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ml.forecast.evidence import Floats

TAIL = 0.1
LEANS = np.linspace(0, 1, 11)
# How many race days of evidence it takes to move halfway from the starting values.
SHIFT_PRIOR_DAYS = 60
QUANTILE_PRIOR_DAYS = 20
PRIOR_QUANTILES = np.array([-1.5, 1.4])
LEAN_COST_DAYS = 0.3
"""Leaning fully must save as much as one point of error on 30 race days."""


@dataclass(frozen=True)
class Calibration:
    lean: float = 0.0
    shift: float = 0.0
    quantiles: tuple[float, ...] = tuple(PRIOR_QUANTILES)

    def power_w(self, answers: pd.DataFrame) -> Floats:
        model_w, last5_w = answers.power_w.to_numpy(), answers.last5_w.to_numpy()
        return np.asarray(model_w ** (1 - self.lean) * last5_w**self.lean * np.exp(self.shift))


def spreads(answers: pd.DataFrame) -> Floats:
    """A rider's first races are the hardest to foresee, however much training is known."""
    return np.asarray(answers.spread * np.sqrt(1 + 0.5 / (1 + answers.earlier_race_days)))


def learn(past: pd.DataFrame, adjusts: bool) -> Calibration:
    """`past` holds out-of-sample answers with their `actual_w`."""
    days, actual_w = past.race_day_id.nunique(), past.actual_w.to_numpy()
    calibration = Calibration()
    if not days:
        return calibration
    if adjusts:
        errors = [np.abs(Calibration(lean).power_w(past) / actual_w - 1).mean() for lean in LEANS]
        calibration = Calibration(LEANS[np.argmin(errors + LEAN_COST_DAYS / days * LEANS**2)])
        # Σ |c·forecast − actual| / actual is least at this weighted median of actual / forecast.
        ratios = actual_w / calibration.power_w(past)
        best = np.quantile(ratios, 0.5, weights=1 / ratios, method="inverted_cdf")
        calibration = replace(calibration, shift=np.log(best) * days / (days + SHIFT_PRIOR_DAYS))
    # Conformal prediction's allowance for a small sample. A day's durations err together.
    level = min((1 - TAIL) * (days + 1) / days, 1)
    errors_in_spreads = np.log(actual_w / calibration.power_w(past)) / spreads(past)
    seen = np.quantile(errors_in_spreads, [1 - level, level])
    trust = days / (days + QUANTILE_PRIOR_DAYS)
    low, high = trust * seen + (1 - trust) * PRIOR_QUANTILES
    return replace(calibration, quantiles=(min(low, 0), max(high, 0)))


def calibrate(answers: pd.DataFrame, past: pd.DataFrame) -> pd.DataFrame:
    """Each answer learns from the `past` of its model and horizon, before its fit's `until`."""
    past = past[past.actual_w.notna()]
    forecasts = [answers.iloc[:0].assign(low_w=np.nan, high_w=np.nan, lean=np.nan)]
    for (model, horizon, until), rows in answers.groupby(["model", "horizon", "until"]):
        earlier = past[(past.model == model) & (past.horizon == horizon) & (past.race_date < until)]
        calibration = learn(earlier, adjusts=model == "default")
        power_w = calibration.power_w(rows)
        low_w, high_w = (power_w * np.exp(z * spreads(rows)) for z in calibration.quantiles)
        rows = rows.assign(power_w=power_w, low_w=low_w, high_w=high_w, lean=calibration.lean)
        forecasts.append(_falling_with_duration(rows) if model == "default" else rows)
    return pd.concat(forecasts).round({"power_w": 1, "low_w": 1, "high_w": 1})


def _falling_with_duration(rows: pd.DataFrame) -> pd.DataFrame:
    """Midway between the nearest falling curves below and above. A falling curve stays as it is."""
    rows = rows.sort_values(["race_day_id", "duration_s"])
    watts = ["power_w", "low_w", "high_w"]
    below = rows.groupby("race_day_id")[watts].cummin()
    above = rows[::-1].groupby("race_day_id")[watts].cummax()
    return rows.assign(**((below + above) / 2))
