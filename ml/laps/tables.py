"""The rows of the scores tables for one route and configuration."""

import pandas as pd
from threadpoolctl import threadpool_limits

from ml.laps.baseline import verdict
from ml.laps.consensus import STABLE
from ml.laps.fit import fit_styles, place_laps
from ml.laps.model import StyleModel
from ml.laps.names import name_styles
from ml.laps.pacing import pacing
from ml.laps.ranking import rank_styles, scoring, why_slower
from ml.laps.route import RouteLaps
from paceline.settings import Settings


def score_route(
    route: RouteLaps, kept: StyleModel | None, settings: Settings
) -> tuple[StyleModel, dict[str, pd.DataFrame]]:
    """A worker's task: fit unless a model is kept, then describe every usable lap with it."""
    # Tasks run side by side; and on one thread k-means sums in one order, so runs repeat exactly.
    with threadpool_limits(1):
        model, placed = place_laps(kept or fit_styles(route, settings), route, settings)
    means = route.laps[route.measures]
    centroids = means.groupby(placed.cluster).mean()
    times_s = route.laps.elapsed_s.groupby(placed.cluster).mean()
    names = name_styles(means.assign(**pacing(route)), placed.cluster)
    stability = model.figures["stability"]
    fit = {
        "fitted_laps": len(model.clusters),
        "words": len(model.words),
        **model.figures,
        "verdict": verdict(model.figures, len(model.clusters)),
        "is_stable": None if stability is None else stability >= STABLE,
        "scoring": scoring(route.measures, settings),
        "why_slower": why_slower(centroids, times_s, names, settings),
    }
    return model, {
        "lap_clusters": placed.reset_index(),
        "cluster_ranks": rank_styles(centroids, settings).assign(style=names).reset_index(),
        "route_fits": pd.DataFrame([fit]),
        "route_vocabularies": pd.DataFrame(model.sweep),
    }
