"""The warehouse is built in a copy and published by renaming it.

DuckDB lets a file have readers or one writer, never both. With a copy, readers never wait and
never block, and a run that fails or is killed leaves the published file as it was.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from paceline import analyst_tables, scores
from paceline.errors import PacelineError
from paceline.warehouse import connect, copy_warehouse, log_of, stamp
from paceline.workspace import Workspace

BOOKKEEPING = """
create schema if not exists meta;
create table if not exists meta.steps (step varchar primary key, fingerprint varchar);
create table if not exists meta.models (schema_name varchar, name varchar);
create table if not exists meta.refreshes (finished_at timestamp);
"""


@dataclass
class Draft:
    database: Path
    is_changed: bool = False
    """Set by whoever writes to the draft. An unchanged draft is not published."""
    notes: list[str] = field(default_factory=list)


@contextmanager
def drafting(workspace: Workspace) -> Iterator[Draft]:
    """The caller holds the writer's lock."""
    folder = workspace.derived / "draft"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    draft = Draft(folder / workspace.warehouse.name)
    try:
        copied = copy_warehouse(workspace, draft.database)
        with _open(workspace, draft.database) as connection:
            connection.execute(BOOKKEEPING)
            scores.create_missing(connection)
            _delete_unused_grid(workspace, connection)
            rescue = analyst_tables.rescue(workspace, connection)
        draft.is_changed = bool(rescue.tables)
        draft.notes += rescue.notes
        yield draft
        if draft.is_changed:
            _publish(workspace, draft, copied)
        for emptied in rescue.emptied:
            emptied.unlink()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _open(workspace: Workspace, database: Path) -> duckdb.DuckDBPyConnection:
    try:
        return connect(workspace, database)
    except duckdb.Error as error:
        raise PacelineError(
            f"{workspace.warehouse} cannot be opened ({error}). "
            "Move it away, and the next run builds it anew."
        ) from error


def _delete_unused_grid(workspace: Workspace, connection: duckdb.DuckDBPyConnection) -> None:
    """A run late, so that a reader of the version before can finish its query."""
    views = connection.execute("select sql from duckdb_views() where not internal").fetchall()
    definitions = " ".join(sql for (sql,) in views)
    for file in workspace.grid.glob("*"):
        if file.name not in definitions:
            file.unlink()


def _publish(workspace: Workspace, draft: Draft, copied: object) -> None:
    with connect(workspace, draft.database) as connection:
        connection.execute("insert into meta.refreshes values (now()::timestamp)")
        connection.execute("checkpoint")
    for written in (draft.database, *workspace.grid.glob("*")):
        with written.open("rb") as file:
            os.fsync(file.fileno())
    if stamp(workspace.warehouse) != copied or analyst_tables.has_writer(workspace.warehouse):
        draft.notes += analyst_tables.set_aside(workspace)
    log_of(workspace.warehouse).unlink(missing_ok=True)
    draft.database.replace(workspace.warehouse)
