"""Tables that analysts make by hand in the warehouse.

A draft starts as a copy, so it carries them along. What is written to the published file after
that copy would be lost with it: such a file is set aside, and a later run rescues its tables.
"""

import fcntl
import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from paceline.warehouse import log_of, quoted
from paceline.workspace import Workspace

HAND_MADE = """
select schema_name, name, view_sql from (
    select database_name, schema_name, table_name as name, null as view_sql from duckdb_tables()
    union all
    select database_name, schema_name, view_name, sql from duckdb_views() where not internal
) anti join {database}.meta.models using (schema_name, name)
where database_name = '{database}' and schema_name not in ('meta', 'scores')
order by view_sql nulls first, schema_name, name
"""


def hand_made(connection: duckdb.DuckDBPyConnection, database: str) -> list[tuple[str, str, str]]:
    """The schema and name of each, with the SQL of a view."""
    return connection.execute(HAND_MADE.format(database=database)).fetchall()


def has_writer(database: Path) -> bool:
    try:
        with database.open("rb") as file:
            fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError:
        return database.exists()
    return False


def set_aside(workspace: Workspace) -> Iterator[str]:
    """A second name for the same file, so that an open connection goes on writing into it."""
    if workspace.warehouse.exists():
        aside = workspace.root / f"warehouse.replaced-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.duckdb"
        os.link(workspace.warehouse, aside)
        if log_of(workspace.warehouse).exists():
            os.link(log_of(workspace.warehouse), log_of(aside))
        yield (
            f"The old warehouse was open for writing, so it is kept as {aside.name}. "
            "Once it is closed, the next run takes over any tables made in it."
        )


def rescue(workspace: Workspace, draft: duckdb.DuckDBPyConnection) -> tuple[list[str], list[Path]]:
    """What to tell the analyst, and the files that hold nothing more than the draft now does."""
    notes, emptied = [], []
    for aside in sorted(workspace.root.glob("warehouse.replaced-*.duckdb")):
        if has_writer(aside):
            continue
        try:
            draft.execute(f"attach {duckdb.ConstantExpression(str(aside))} as aside")
            present, differing = {table[:2] for table in hand_made(draft, "warehouse")}, []
            for schema, name, view_sql in hand_made(draft, "aside"):
                table = quoted(schema, name)
                if (schema, name) not in present:
                    draft.execute(f"create schema if not exists {quoted(schema)}")
                    draft.execute(view_sql or f"create table {table} as from aside.{table}")
                    notes.append(f"Took over {schema}.{name} from the old warehouse.")
                elif not view_sql and len(draft.sql(f"from aside.{table} except all from {table}")):
                    differing.append(f"{schema}.{name}")
            if differing:
                notes.append(
                    f"{aside.name} holds another version of {', '.join(differing)}. "
                    "Copy what you need from it, then delete it."
                )
            else:
                emptied.append(aside)
        except duckdb.Error as error:
            notes.append(f"Tables in {aside.name} could not be taken over: {error}")
        draft.execute("detach database if exists aside")
    return notes, emptied
