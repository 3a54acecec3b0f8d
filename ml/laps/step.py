"""The laps step: read the lap marts, fit or reuse a model per route, write the scores."""

import hashlib
from collections import defaultdict
from concurrent.futures import Future
from pathlib import Path

import pandas as pd

from ml.laps.marts import READS, read_routes
from ml.laps.model import StyleModel
from ml.laps.route import RouteLaps
from ml.laps.status import obstacle, status
from paceline import scores
from paceline.job import Job

__all__ = ["READS", "score_laps"]

WRITES = (
    "route_models",
    "route_vocabularies",
    "lap_styles",
    "lap_exclusions",
    "style_ranking",
    "style_sections",
    "style_riders",
)


def score_laps(job: Job, refit: bool = False) -> str:
    settings, folder = job.workspace.settings, job.workspace.derived / "lap_models"
    with job.connect() as connection:
        routes = read_routes(connection, settings)

    tasks: dict[Path, Future[tuple[StyleModel, dict[str, pd.DataFrame]]]] = {}
    fresh = set()
    for route in routes:
        if not obstacle(route, settings):
            from ml.laps.tables import score_route  # scikit-learn takes seconds to import

            path = folder / _file_name(route)
            kept = None if refit or job.full else StyleModel.load(path, route.basis)
            tasks[path] = job.executor.submit(score_route, route, kept, settings)
            if kept is None:
                fresh.add(path)

    rows: dict[str, list[pd.DataFrame]] = defaultdict(list)
    for route in routes:
        tables = {"route_models": pd.DataFrame({"summary": [obstacle(route, settings)]})}
        if (path := folder / _file_name(route)) in tasks:
            model, tables = tasks[path].result()
            if path in fresh:
                model.save(path)
        tables["route_models"] = tables["route_models"].assign(**status(route, settings))
        left_out = route.passes[route.passes.reason != ""]
        tables["lap_exclusions"] = left_out[["rider", "ride_date", "reason"]].reset_index()
        for table, frame in tables.items():
            rows[table].append(frame.assign(route=route.route, configuration=route.configuration))
    for unused in set(folder.glob("*")) - set(tasks):
        unused.unlink()

    with job.connect() as connection:
        for table in WRITES:
            filled = [frame for frame in rows[table] if len(frame)]
            scores.replace(connection, table, pd.concat(filled) if filled else pd.DataFrame())
    if not routes:
        return "no lap routes in routes/"
    passes = {route.route: len(route.passes) for route in routes}
    clustered = {route.route for route in routes if not obstacle(route, settings)}
    return (
        f"laps: {sum(passes.values()):,}, routes with styles: {len(clustered)} of {len(passes)}, "
        f"models fitted: {len(fresh)}, kept: {len(tasks) - len(fresh)}"
    )


def _file_name(route: RouteLaps) -> str:
    """Hashed, as two routes' names may differ only in case and a file system may not care."""
    return f"{hashlib.sha256(route.route.encode()).hexdigest()[:16]}-{route.configuration}.npz"
