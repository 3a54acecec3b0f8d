"""A rider's own scatter s around their forecasts, as a multiple of the squad's.

    miss ~ s × |Student's t|,  log s ~ Student's t around 0

Most riders are much like the squad, so the prior is narrow. A few are not, so its tails are heavy:
one bad day moves s little, and a few in a row move it all the way.
"""

import numpy as np
import pandas as pd
from scipy.special import softmax
from scipy.stats import t

from ml.forecast.evidence import Floats

SCATTERS = np.geomspace(0.5, 6, 60)
PRIOR = t(df=2, scale=0.15)
MISS = t(df=5, scale=1 / t(df=5).ppf(0.75))
"""Of which the median size is 1."""
OUTCOMES_A_DAY = 2
"""A day's durations err together, so they are worth about two."""


def own_scatter(days: pd.DataFrame, past: pd.DataFrame, misses: Floats) -> Floats:
    """For each of `days`, from its rider's `misses` on the `past` days before its cutoff."""
    fits = pd.DataFrame(MISS.logpdf(misses[:, None] / SCATTERS) - np.log(SCATTERS))
    by_day = (
        OUTCOMES_A_DAY * fits.groupby([past.rider.to_numpy(), past.race_date.to_numpy()]).mean()
    )
    evidence = np.zeros((len(days), len(SCATTERS)))
    for rider, own in by_day.groupby(level=0):
        is_own = (days.rider == rider).to_numpy()
        known = own.index.get_level_values(1).searchsorted(days.cutoff[is_own])
        evidence[is_own] = np.vstack([np.zeros(len(SCATTERS)), own.cumsum()])[known]
    return np.asarray(
        np.sqrt(softmax(evidence + PRIOR.logpdf(np.log(SCATTERS)), axis=1) @ SCATTERS**2)
    )
