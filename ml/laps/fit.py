"""The method from series to clusters, and its reuse on laps that it has not seen."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from ml.laps import clusters, vocabulary
from ml.laps.baseline import compare_with_kmeans
from ml.laps.consensus import agreed_styles
from ml.laps.model import Array, StyleModel
from ml.laps.route import RouteLaps
from paceline.settings import Settings

if TYPE_CHECKING:
    from ml.laps.autoencoder import Training

# The affinity matrix grows with the square of the laps. Any beyond these are placed.
MAX_FITTED_LAPS = 2000
# Two vocabularies of one autoencoder disagree nearly as two autoencoders do, and cost far less.
VOCABULARIES = 6


@dataclass(frozen=True)
class Trial:
    """An autoencoder from one seed, and its first vocabulary."""

    training: "Training"
    features: Array
    words: Array
    histograms: Array
    residuals: Array
    squared_distances: Array
    """Between every two laps, as the mean over all its vocabularies."""


def fit_styles(route: RouteLaps, settings: Settings) -> StyleModel:
    seed = settings.lap_seed
    if len(route.laps) > MAX_FITTED_LAPS:
        drawn = route.laps.sample(MAX_FITTED_LAPS, random_state=seed)
        route = replace(route, laps=route.laps[route.laps.index.isin(drawn.index)])
    means = route.channels["mean"].to_numpy(np.float32)
    deviations = route.channels["deviation"].replace(0, 1).to_numpy(np.float32)
    laps = [(lap - means) / deviations for lap in route.series]

    kept = _trial(laps, settings, seed)
    others = [
        _trial(laps, settings, seed + 1 + refit).squared_distances
        for refit in range(settings.lap_stability_refits)
    ]
    styles, stability = agreed_styles(
        [kept.squared_distances, *others], settings.lap_clusters, seed
    )
    speeds = route.laps.speed_kmh.groupby(styles).mean()
    fastest_first = speeds.rank(ascending=False, method="first").astype(int) - 1
    return StyleModel(
        basis=route.basis,
        channel_means=means,
        channel_deviations=deviations,
        weights=kept.training.weights,
        words=kept.words,
        lap_digests=route.digests,
        histograms=kept.histograms,
        residuals=kept.residuals,
        clusters=fastest_first[styles].to_numpy(),
        map_positions=clusters.lap_map(kept.histograms, seed),
        placed_digests=route.digests[:0],
        placed_histograms=kept.histograms[:0],
        placed_residuals=kept.residuals[:0],
        figures={
            "training_loss": kept.training.training_loss,
            "validation_loss": kept.training.validation_loss,
            "stability": stability,
            **compare_with_kmeans(route, styles, seed),
        },
        sweep=vocabulary.sweep(kept.features, len(kept.words), seed),
    )


def place_laps(
    model: StyleModel, route: RouteLaps, settings: Settings
) -> tuple[StyleModel, pd.DataFrame]:
    """The model, which now knows them all, and each usable lap's cluster, fit and position."""
    known = [*model.lap_digests, *model.placed_digests]
    index_of = {digest: index for index, digest in enumerate(known)}
    known_as = np.array([index_of.get(digest, -1) for digest in route.digests])
    fitted_as = np.where(known_as < len(model.lap_digests), known_as, -1)
    histograms = np.concatenate([model.histograms, model.placed_histograms])[known_as]
    residuals = np.concatenate([model.residuals, model.placed_residuals])[known_as]
    if len(new := np.flatnonzero(known_as < 0)):
        from ml.laps.autoencoder import encode

        laps = [(route.series[lap] - model.channel_means) / model.channel_deviations for lap in new]
        features = encode(model.weights, laps, settings.thresholds["lap_window_steps"])
        histograms[new], residuals[new] = vocabulary.describe_laps(features, model.words)
    is_placed = fitted_as < 0
    model = replace(
        model,
        placed_digests=route.digests[is_placed],
        placed_histograms=histograms[is_placed],
        placed_residuals=residuals[is_placed],
    )
    places = clusters.place(model, histograms, residuals, fitted_as)
    return model, places.set_index(route.laps.index)


def _trial(laps: list[Array], settings: Settings, seed: int) -> Trial:
    from ml.laps.autoencoder import encode, train

    training = train(laps, settings, seed)
    by_lap = encode(training.weights, laps, settings.thresholds["lap_window_steps"])
    features = np.concatenate([lap[:: settings.lap_train_stride] for lap in by_lap])
    size = vocabulary.vocabulary_size(settings.lap_words, len(laps), len(features))
    seeds = np.random.default_rng(seed).integers(2**31, size=VOCABULARIES)
    vocabularies = [vocabulary.learn_words(features, size, int(own)) for own in seeds]
    described = [vocabulary.describe_laps(by_lap, words) for words in vocabularies]
    squared = sum(clusters.hellinger(shares, shares) ** 2 for shares, _ in described)
    return Trial(training, features, vocabularies[0], *described[0], np.divide(squared, len(seeds)))
