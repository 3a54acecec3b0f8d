"""The transform step: ingest's Parquet, through dbt, into the marts."""

from datetime import UTC, datetime

import duckdb

from paceline import fingerprints
from paceline.dbt import build_models
from paceline.job import Job
from paceline.shipped import DBT_PROJECT
from paceline.workspace import Workspace

DBT_FILES = (".sql", ".yml", ".yaml", ".md", ".py")


def transform(job: Job) -> str:
    build_models(job.workspace, job.database, ["--full-refresh"] if job.full else [])
    with job.connect() as connection:
        [(rides, race_days, matched)] = connection.execute(
            "select (select count(*) from marts.rides), count(*), count(ride_id) "
            "from marts.race_days"
        ).fetchall()
    return f"{rides:,} rides; {race_days:,} race days, {matched:,} of them with a ride"


def transform_sources(workspace: Workspace) -> object:
    """What dbt reads. Taken before it runs, so that a model edited meanwhile is built next time."""
    return [
        fingerprints.of_files(workspace.tables, ".parquet"),
        [fingerprints.of_files(DBT_PROJECT / part, *DBT_FILES) for part in ("models", "macros")],
        fingerprints.of_files(workspace.root / "models", *DBT_FILES),
        workspace.settings.thresholds,
    ]


def transform_state(job: Job) -> object:
    """What dbt left behind, and the date where the marts depend on it."""
    workspace = job.workspace
    with job.connect() as connection:
        built = _built(connection)
        today = datetime.now(UTC).date()
        # Only a ride dated in the future makes the marts depend on the calendar.
        is_ahead = "rides" in built and bool(
            connection.execute("from marts.rides where ride_date > current_date").fetchmany(1)
        )
        has_grid = "int_ride_seconds" in built and all(
            (workspace.grid / file).exists()
            for (file,) in connection.execute(
                "select distinct file from meta.int_ride_seconds_versions"
            ).fetchall()
        )
    return built, has_grid, today if is_ahead else None


def repaired_files(job: Job) -> set[str]:
    """A pause is recorded with the repairs, but nothing was wrong with the file."""
    with job.connect() as connection:
        if not {"import_files", "rides", "ride_repairs"} <= set(_built(connection)):
            return set()
        rows = connection.execute(
            "select source_file from marts.rides inner join marts.ride_repairs using (ride_id) "
            "where code != 'paused' "
            "union select source_file from marts.import_files where status = 'salvaged'"
        ).fetchall()
    return {source_file for (source_file,) in rows}


def _built(connection: duckdb.DuckDBPyConnection) -> list[str]:
    rows = connection.execute(
        "select name from meta.models "
        "inner join information_schema.tables on table_schema = schema_name and table_name = name "
        "order by name"
    ).fetchall()
    return [name for (name,) in rows]
