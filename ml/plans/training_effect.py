"""How race days have gone with the training of the month before.

    log(actual / forecast made before that month) = a + βᵀ doses + the race's own luck + noise

with one observation per rider and race. The forecast already holds the rider's level and the
course, so β is what is left for training to explain. It is an association: nobody drew lots.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import t

from ml.forecast.evidence import Floats
from paceline.settings import Settings

# Each dose in words, with the prior standard deviation of its effect on log power per unit.
PRIORS = {
    "days at altitude": 0.004,
    "training load": 0.05,
    "load in the last week": 0.05,
    "time near and above threshold": 0.006,
}
CONFIDENCE = 0.95
FEWEST_MONTHS = 4
FEWEST_STARTS = 10
SHARED_BY_TEAMMATES = 0.5
"""The share of the noise that all riders of one race have in common."""
RANGE_MARGIN = 0.1


@dataclass(frozen=True)
class TrainingEffect:
    slopes: Floats
    covariances: list[Floats]
    """Estimates of the slopes' uncertainty. The one that is widest for a plan counts."""
    months: int
    seen: pd.DataFrame
    """The doses before past races."""

    @property
    def has_evidence(self) -> bool:
        return self.months >= FEWEST_MONTHS and len(self.seen) >= FEWEST_STARTS

    def difference(self, change: Floats) -> tuple[float, float]:
        """In log power, for a change in doses: the estimate and the half-width of its interval."""
        variance = max(change @ covariance @ change for covariance in self.covariances)
        quantile = t.ppf((1 + CONFIDENCE) / 2, max(self.months, FEWEST_MONTHS) - 1)
        return float(change @ self.slopes), float(quantile * np.sqrt(variance))

    def unseen(self, doses: pd.Series) -> list[str]:
        """The doses that lie outside what any past race was prepared with."""
        low, high = self.seen.min(), self.seen.max()
        margin = RANGE_MARGIN * (high - low) + 1e-6
        return list(doses.index[(doses < low - margin) | (doses > high + margin)])


def doses_of(rows: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """From marts.training_doses. Altitude and load count against what the rider was used to."""
    used_to = rows.prior_fitness + settings.thresholds["fitness_padding"]
    doses = [
        rows.altitude_days - rows.home_altitude_days,
        rows.training_load / settings.thresholds["pair_window_days"] / used_to,
        rows.last_week_load / 7 / used_to,
        rows.hard_h,
    ]
    return pd.concat(doses, axis=1, keys=list(PRIORS))


def fit_effect(past: pd.DataFrame, settings: Settings) -> TrainingEffect:
    """`past` is marts.training_doses with each race day's `gain_pct`."""
    starts = past.groupby(["race_start_date", "race_id", "rider"]).mean().reset_index()
    doses, months = doses_of(starts, settings), starts.race_start_date.dt.to_period("M")
    prior = np.diag(np.square(list(PRIORS.values())))
    no_evidence = TrainingEffect(np.zeros(len(PRIORS)), [prior], months.nunique(), doses)
    if not no_evidence.has_evidence:
        return no_evidence

    # One race ridden as a training ride must not decide what a camp is worth.
    gain = np.log1p(starts.gain_pct / 100)
    reach = 4 * (gain - gain.median()).abs().median()
    gain = gain.clip(gain.median() - reach, gain.median() + reach)
    table = _without_shared_luck(doses.assign(constant=1.0, gain=gain), starts.race_id)
    x, y = table[:, :-1], table[:, -1]
    noise = max(np.sum((y - x @ np.linalg.lstsq(x, y)[0]) ** 2) / (len(y) - x.shape[1]), 1e-8)
    penalty = np.diag([*(noise / np.diag(prior)), 1e-9])

    def slopes(kept: Floats) -> Floats:
        return np.asarray(np.linalg.solve(x.T * kept @ x + penalty, x.T * kept @ y)[:-1])

    # Leaving out a month at a time allows for errors that teammates and successive races share.
    left_out = [slopes((months != month).to_numpy(float)) for month in months.unique()]
    jackknife = (len(left_out) - 1) * np.cov(left_out, rowvar=False, bias=True)
    posterior = noise * np.linalg.inv(x.T @ x + penalty)[:-1, :-1]
    return TrainingEffect(slopes(np.ones(len(y))), [jackknife, posterior], len(left_out), doses)


def _without_shared_luck(table: pd.DataFrame, race_id: pd.Series) -> Floats:
    """The random-effects transform, after which least squares compares teammates above all."""
    riders = race_id.map(race_id.value_counts())
    share = 1 - (1 + riders * SHARED_BY_TEAMMATES / (1 - SHARED_BY_TEAMMATES)) ** -0.5
    return np.asarray(table - table.groupby(race_id).transform("mean").mul(share, axis=0))
