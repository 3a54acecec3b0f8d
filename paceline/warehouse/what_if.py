"""Planned rides, measured by the same SQL as ridden ones.

They are built in a scratch workspace that holds nothing else, each scenario as a rider of its own.
So one run of dbt serves every plan, and no planned ride can reach the team's warehouse.
"""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import pandas as pd
import pyarrow as pa

from paceline.folders import mirror, read_folder
from paceline.ingest import schema
from paceline.ingest.samples import write_samples, write_table
from paceline.warehouse import connect
from paceline.warehouse.dbt import build_models
from paceline.warehouse.project import Project
from paceline.workspace import Workspace

AS_PLANNED = ("trust_power", "separate")
TABLES = {
    "files": schema.FILES,
    "route_points": schema.ROUTE_POINTS,
    "waypoints": schema.WAYPOINTS,
    "races": schema.RACES,
    "starters": schema.STARTERS,
    "riders": schema.RIDERS,
    "measurements": schema.MEASUREMENTS,
    "overrides": schema.OVERRIDES,
}


def measure(
    project: Project,
    scenarios: Iterable[tuple[Iterable[tuple[date, float | None, pd.DataFrame]], Iterable[date]]],
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """marts.rides and marts.training_doses, from each scenario's rides and first days of races.

    A ride is its day, the FTP on it and its samples. The column `scenario` is a position
    among the scenarios.
    """
    with _scratch(project.workspace) as scratch:
        tables: dict[str, list[dict[str, Any]]] = {name: [] for name in TABLES}
        # What a coach plans is no fault of a meter, and no restart of the ride before.
        tables["overrides"] = [{"source_file": "plan", "action": action} for action in AS_PLANNED]
        for number, (recordings, race_starts) in enumerate(scenarios):
            who = {"rider": str(number)}
            tables["riders"].append(who)
            tables["races"] += [who | {"date": day, "race": str(day)} for day in race_starts]
            for day, ftp_w, samples in recordings:
                recording_id = len(tables["files"])
                file = {"recording_id": recording_id, "source_file": f"plan/{recording_id}"}
                file |= {"format": "csv", "clock": "local", "records": len(samples)}
                file["samples_file"] = write_samples(scratch.samples, recording_id, dict(samples))
                tables["files"].append(who | file)
                tables["measurements"].append(who | {"date": day, "ftp_w": ftp_w})
        write_table(scratch.samples / "empty.parquet", schema.SAMPLES.empty_table())
        for name, rows in tables.items():
            write_table(
                scratch.tables / f"{name}.parquet", pa.Table.from_pylist(rows, TABLES[name])
            )

        selection = "--select +training_doses"
        last_day = max((row["date"] for row in tables["measurements"]), default=None)
        build_models(
            project, scratch.warehouse, selection, data=scratch, variables={"as_of": last_day}
        )
        with connect(scratch, scratch.warehouse) as connection:
            query = "select rider::int as scenario, * exclude (rider) from marts.{} order by all"
            rides, doses = (query.format(mart) for mart in ("rides", "training_doses"))
            return connection.sql(rides).df(), connection.sql(doses).df()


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
    mirror(scratch.team_tables, read_folder(workspace.team_tables, "*"))
    try:
        yield scratch
    finally:
        clear()
