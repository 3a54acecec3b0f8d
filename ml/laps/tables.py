"""The rows of the scores tables for one route and configuration."""

import pandas as pd
from threadpoolctl import threadpool_limits

from ml.laps.baseline import verdict
from ml.laps.fit import fit_styles, place_laps
from ml.laps.model import StyleModel
from ml.laps.names import name_styles
from ml.laps.pacing import pacing
from ml.laps.ranking import rank_styles
from ml.laps.route import RouteLaps
from paceline.settings import Settings


def score_route(
    route: RouteLaps, kept: StyleModel | None, settings: Settings
) -> tuple[StyleModel, dict[str, pd.DataFrame]]:
    """A worker's task: fit unless a model is kept, then describe every usable lap with it."""
    # Tasks run side by side; and on one thread k-means sums in one order, so runs repeat exactly.
    with threadpool_limits(1):
        model = kept or fit_styles(route, settings)
        placed = place_laps(model, route, settings)
    means = route.laps[route.measures]
    ranks = rank_styles(means.groupby(placed.cluster).mean(), settings)
    names = name_styles(means.assign(**pacing(route)), placed.cluster)
    fit = {"fitted_laps": len(model.clusters), "words": len(model.words), **model.figures}
    return model, {
        "lap_clusters": placed.reset_index(),
        "cluster_ranks": ranks.assign(style=names).reset_index(),
        "route_fits": pd.DataFrame(
            [fit | {"verdict": verdict(model.figures, len(model.clusters))}]
        ),
        "route_vocabularies": pd.DataFrame(model.sweep),
    }
