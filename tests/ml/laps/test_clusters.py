import numpy as np

from ml.laps.clusters import hellinger, spectral_clusters


def test_when_islands_outnumber_clusters_the_nearest_merge():
    centres = [[8, 2, 0, 0], [6, 4, 0, 0], [0, 0, 8, 2], [0, 0, 6, 4]]
    rng = np.random.default_rng(0)
    histograms = np.concatenate([rng.dirichlet(np.multiply(c, 500) + 0.1, 12) for c in centres])
    for seed in range(3):
        clusters = spectral_clusters(hellinger(histograms, histograms), 2, seed)
        assert set(clusters[:24]) == {clusters[0]} != set(clusters[24:]) == {clusters[-1]}
