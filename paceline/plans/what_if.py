"""Planned rides, measured by the same SQL as ridden ones.

They are built in a scratch workspace that holds nothing else, each scenario as a rider of its own.
So one run of dbt serves every plan, and no planned ride can reach the team's warehouse.
"""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa

from paceline.dbt import build_models
from paceline.ingest import schema
from paceline.ingest.samples import write_samples, write_table
from paceline.plans import recording
from paceline.plans.reading import PlannedRide
from paceline.warehouse import connect
from paceline.workspace import Workspace

TABLES = {
    "files": schema.FILES,
    "route_points": schema.ROUTE_POINTS,
    "races": schema.RACES,
    "riders": schema.RIDERS,
    "measurements": schema.MEASUREMENTS,
    "overrides": schema.OVERRIDES,
}
FIRST_START = time(1, tzinfo=UTC)
BREAK_S = 600
RIDDEN_SECONDS = """
select
    if(is_power_known, power_w, null) as power_w,
    heart_rate_bpm,
    if((select is_indoor from marts.rides where ride_id = $ride), null, altitude_m) as altitude_m
from intermediate.int_ride_seconds where ride_id = $ride and is_recorded order by second
"""
FTP_ON_DAY = """
select arg_max(ftp_w, day) from marts.rider_days where rider = ? and day <= ?::date
"""
HOME_ALTITUDE = """
select coalesce(median(min_altitude_m), 0) from intermediate.int_rides where rider = ?
"""


@dataclass(frozen=True)
class Scenario:
    rider: str
    rides: Sequence[PlannedRide]
    race_starts: Sequence[date] = ()
    """The first days of the races whose training doses are wanted."""


@dataclass(frozen=True)
class Measured:
    """Rows of the marts of these names. `scenario` is a position in the list that was given."""

    rides: pd.DataFrame
    training_doses: pd.DataFrame


def measure(
    workspace: Workspace, warehouse: duckdb.DuckDBPyConnection, scenarios: Sequence[Scenario]
) -> Measured:
    """`warehouse` is the team's, and is only read."""
    with _scratch(workspace) as scratch:
        tables: dict[str, list[dict[str, Any]]] = {name: [] for name in TABLES}
        recorder = _Recorder(warehouse)
        for number, scenario in enumerate(scenarios):
            who = {"rider": str(number)}
            tables["riders"].append(who)
            tables["races"] += [
                who | {"date": day, "race": str(day)} for day in scenario.race_starts
            ]
            for day, ftp_w, samples in recorder.record(scenario):
                recording_id = len(tables["files"])
                file = {"recording_id": recording_id, "source_file": str(recording_id)}
                file |= {"format": "csv", "clock": "local", "records": len(samples)}
                file["samples_file"] = write_samples(scratch.samples, recording_id, dict(samples))
                tables["files"].append(who | file)
                tables["measurements"].append(who | {"date": day, "ftp_w": ftp_w})
        write_table(scratch.samples / "empty.parquet", schema.SAMPLES.empty_table())
        for name, rows in tables.items():
            write_table(
                scratch.tables / f"{name}.parquet", pa.Table.from_pylist(rows, TABLES[name])
            )

        selection = ["--select", "+training_doses", "--indirect-selection", "empty"]
        build_models(
            scratch, scratch.warehouse, selection, thresholds=workspace.settings.thresholds
        )
        with connect(scratch, scratch.warehouse) as connection:
            query = "select rider::int as scenario, * exclude (rider) from marts.{} order by all"
            return Measured(
                rides=connection.sql(query.format("rides")).df(),
                training_doses=connection.sql(query.format("training_doses")).df(),
            )


class _Recorder:
    def __init__(self, warehouse: duckdb.DuckDBPyConnection) -> None:
        self._warehouse = warehouse
        self._ridden: dict[int, pd.DataFrame] = {}

    def record(self, scenario: Scenario) -> Iterator[tuple[date, float | None, pd.DataFrame]]:
        """Each ride's day, the rider's FTP then or latest, and its samples. No FTP, no power."""
        home_m = self._value(HOME_ALTITUDE, scenario.rider)
        busy_s = Counter[date]()
        for ride in scenario.rides:
            ftp_w = self._value(FTP_ON_DAY, scenario.rider, ride.day)
            if not ride.duration_s:
                continue
            if ride.like is None:
                samples = recording.described(ride, ftp_w or np.nan, home_m)
            else:
                samples = recording.repeated(ride, self._seconds(ride.like), home_m)
            start_s = datetime.combine(ride.day, FIRST_START).timestamp() + busy_s[ride.day]
            busy_s[ride.day] += ride.duration_s + BREAK_S
            yield ride.day, ftp_w, samples.assign(clock_s=start_s + np.arange(len(samples)))

    def _seconds(self, ride_id: int) -> pd.DataFrame:
        if ride_id not in self._ridden:
            self._ridden[ride_id] = self._warehouse.execute(RIDDEN_SECONDS, {"ride": ride_id}).df()
        return self._ridden[ride_id]

    def _value(self, query: str, *parameters: object) -> Any:
        [(value,)] = self._warehouse.execute(query, parameters).fetchall()
        return value


@contextmanager
def _scratch(workspace: Workspace) -> Iterator[Workspace]:
    """Only dbt's parsed project outlives a comparison, which saves seconds on the next."""
    scratch = Workspace(workspace.derived / "what-if")

    def clear() -> None:
        for folder in (scratch.samples, scratch.tables, scratch.grid):
            shutil.rmtree(folder, ignore_errors=True)
        for file in scratch.root.glob(f"{scratch.warehouse.name}*"):
            if file.is_file():
                file.unlink()

    clear()
    scratch.samples.mkdir(parents=True)
    scratch.tables.mkdir()
    try:
        yield scratch
    finally:
        clear()
