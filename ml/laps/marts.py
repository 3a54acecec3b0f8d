"""Reads each lap route's rows from the warehouse."""

import hashlib
import json

import duckdb
import pandas as pd

from ml.laps.model import FORMAT
from ml.laps.route import CONFIGURATIONS, RouteLaps, exclusion_reasons
from paceline.settings import Settings

READS = (
    "marts.lap_route_points",
    "marts.laps",
    "marts.lap_steps",
    "marts.lap_sections",
    "marts.lap_channels",
)
# These change what is said about the clusters, not the clusters.
REPORTING_SETTINGS = {
    "lap_speed_weight",
    "lap_heart_rate_weight",
    "lap_power_weight",
    "lap_sections",
    "lap_min_laps",
}


def read_routes(connection: duckdb.DuckDBPyConnection, settings: Settings) -> list[RouteLaps]:
    """One for each lap route and configuration."""
    names = connection.sql("select distinct route from marts.lap_route_points order by route")
    return [laps for (route,) in names.fetchall() for laps in _read(connection, route, settings)]


def _read(connection: duckdb.DuckDBPyConnection, route: str, settings: Settings) -> list[RouteLaps]:
    def rows(table: str, order: str) -> pd.DataFrame:
        query = f"select * exclude (route) from marts.{table} where route = ? order by {order}"
        return connection.execute(query, [route]).df()

    shape = rows("lap_route_points", "checkpoint")[["latitude", "longitude", "altitude_m"]]
    steps, sections = rows("lap_steps", "lap_id, step"), rows("lap_sections", "lap_id, section")
    passes = rows("laps", "started_at, rider, lap_id").set_index("lap_id")
    passes["steps"] = steps.lap_id.value_counts().reindex(passes.index)
    channels = rows("lap_channels", "channel").set_index("channel")
    lacking = channels.index[~channels.is_used]

    configured = []
    for configuration, wanted in CONFIGURATIONS.items():
        used = [channel for channel in wanted if channel not in lacking]
        reasons = exclusion_reasons(passes, used, settings.lap_window_steps)
        configured.append(
            RouteLaps(
                route,
                configuration,
                basis=_basis(shape, used, settings),
                channels=channels.reindex(used)[["mean", "deviation"]],
                passes=passes.assign(reason=reasons),
                steps=steps,
                sections=sections,
            )
        )
    return configured


def _basis(shape: pd.DataFrame, channels: list[str], settings: Settings) -> str:
    deciding = {
        key: value
        for key, value in (settings.model_dump() | settings.thresholds).items()
        if key.startswith("lap_") and key not in REPORTING_SETTINGS
    }
    parts = [FORMAT, shape.round(6).to_csv(index=False), channels, deciding]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
