"""A rider's own scatter s around their forecasts, as a multiple of the squad's.

    miss ~ s × |Student's t|,  log s ~ Student's t around 0

Most riders are much like the squad, so the prior is narrow. A few are not, so its tails are heavy:
one bad day moves s little, and a few in a row move it all the way.
"""

import numpy as np
import pandas as pd
from scipy.special import softmax, stdtrit

from ml.forecast.evidence import Floats

SCATTERS = np.geomspace(0.5, 6, 60)
# Degrees of freedom and scale. The median size of a miss is 1.
PRIOR, MISS = (2, 0.15), (5, 1 / stdtrit(5, 0.75))
OUTCOMES_A_DAY = 2
"""A day's durations err together, so they are worth about two."""


def own_scatter(days: pd.DataFrame, past: pd.DataFrame, misses: Floats) -> Floats:
    """For each of `days`, from its rider's `misses` on the `past` days before its cutoff."""
    fits = pd.DataFrame(_log_density(misses[:, None] / SCATTERS, *MISS) - np.log(SCATTERS))
    by_day = fits.groupby([past.rider.to_numpy(), past.race_date.to_numpy()]).mean()
    riders, dates = (by_day.index.get_level_values(level).to_numpy() for level in (0, 1))
    fit, cutoffs = OUTCOMES_A_DAY * by_day.to_numpy(), days.cutoff.to_numpy()
    evidence = np.zeros((len(days), len(SCATTERS)))
    for rider, at in days.groupby("rider").indices.items():
        so_far = np.vstack([np.zeros(len(SCATTERS)), fit[riders == rider].cumsum(axis=0)])
        evidence[at] = so_far[dates[riders == rider].searchsorted(cutoffs[at])]
    chances = softmax(evidence + _log_density(np.log(SCATTERS), *PRIOR), axis=1)
    return np.asarray(np.sqrt(chances @ SCATTERS**2))


def _log_density(x: Floats, freedom: float, scale: float) -> Floats:
    """Of Student's t, but for a constant."""
    return np.asarray(-(freedom + 1) / 2 * np.log1p((x / scale) ** 2 / freedom))
