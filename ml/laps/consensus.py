"""The styles on which independent fits agree, and how many there are.

A fit is an autoencoder with several vocabularies, and gives the mean squared distance between
every two laps. The styles are the clusters of the mean over all fits.

    stability = mean adjusted Rand index between two fits, each on its own resample of the laps
"""

from itertools import combinations, product

import numpy as np
from sklearn.metrics import adjusted_rand_score

from ml.laps.clusters import spectral_clusters
from ml.laps.model import Array

STABLE = 0.7
# Two halves of the laps are often stable too, so more styles win unless clearly less stable.
AS_STABLE = 0.05
LAPS_PER_STYLE = 5
PAPERS_STYLES, MOST_STYLES = 8, 10
RESAMPLES = 5
RESAMPLED_SHARE, RESAMPLED_LAPS = 0.8, 300


def agreed_styles(fits: list[Array], wanted: int | None, seed: int) -> tuple[Array, float | None]:
    """Each lap's cluster, and the stability, which a single fit cannot tell."""
    most = len(fits[0]) // LAPS_PER_STYLE
    if len(fits) == 1:
        count, found = min(wanted or PAPERS_STYLES, most), None
    else:
        counts = [min(wanted, most)] if wanted else range(2, min(MOST_STYLES, most) + 1)
        stabilities = {count: stability(fits, count, seed) for count in counts}
        count = choose_count(stabilities)
        found = stabilities[count]
    return spectral_clusters(np.sqrt(np.mean(fits, axis=0)), count, seed), found


def choose_count(stabilities: dict[int, float]) -> int:
    """The most styles that are stable, and about as stable as any. Else the least unstable."""
    best = max(stabilities.values())
    enough = min(best, max(STABLE, best - AS_STABLE))
    return max(count for count, found in stabilities.items() if found >= enough)


def stability(fits: list[Array], count: int, seed: int) -> float:
    generator = np.random.default_rng(seed)
    groupings = [[_resample(fit, count, generator) for _ in range(RESAMPLES)] for fit in fits]
    agreements = [
        adjusted_rand_score(one[shared], other[shared])
        for ones, others in combinations(groupings, 2)
        for one, other in product(ones, others)
        for shared in [(one >= 0) & (other >= 0)]
    ]
    return round(float(np.mean(agreements)), 2)


def _resample(fit: Array, count: int, generator: np.random.Generator) -> Array:
    """The clusters of some laps, and -1 for the rest."""
    size = min(round(RESAMPLED_SHARE * len(fit)), max(RESAMPLED_LAPS, LAPS_PER_STYLE * count))
    drawn = generator.permutation(len(fit))[:size]
    clusters = np.full(len(fit), -1)
    distances = np.sqrt(fit[np.ix_(drawn, drawn)])
    clusters[drawn] = spectral_clusters(distances, count, int(generator.integers(2**31)))
    return clusters
