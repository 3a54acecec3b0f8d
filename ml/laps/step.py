"""Fit or reuse a model for each route and configuration, and describe every usable lap with it."""

from collections import defaultdict
from concurrent.futures import Executor

import pandas as pd

from ml.laps.model import StyleModel
from ml.laps.route import RouteLaps
from paceline.settings import Settings


def score_laps(
    routes: list[RouteLaps], models: dict[str, bytes], executor: Executor, settings: Settings
) -> tuple[dict[str, pd.DataFrame], int]:
    """The tables of `scores` by name, and the number of new fits.

    `models` holds those kept, and is left with those in use.
    """
    tasks, fitted = [], 0
    for route in routes:
        from ml.laps.tables import score_route  # scikit-learn takes seconds to import

        kept = StyleModel.load(models.pop(route.key, b""), route.basis)
        kept = kept and kept.with_only(route.digests)
        fitted += kept is None
        tasks.append(executor.submit(score_route, route, kept, settings))
    models.clear()
    tables = defaultdict(list)
    for route, task in zip(routes, tasks, strict=True):
        model, own = task.result()
        models[route.key] = model.to_bytes()
        for name, rows in own.items():
            tables[name].append(rows.assign(route=route.route, configuration=route.configuration))
    return {name: pd.concat(parts) for name, parts in tables.items()}, fitted
