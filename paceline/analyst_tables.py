"""Tables that analysts make by hand in the warehouse.

A draft starts as a copy, so it carries them along. What is written to the published file after
that copy would be lost with it: such a file is set aside, and a later run rescues its tables.
"""

import fcntl
import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from paceline.warehouse import log_of
from paceline.workspace import Workspace

HAND_MADE = """
select schema_name, name, view_sql from (
    select database_name, schema_name, table_name as name, null as view_sql from duckdb_tables()
    union all
    select database_name, schema_name, view_name, sql from duckdb_views() where not internal
) anti join aside.meta.models using (schema_name, name)
where database_name = 'aside' and schema_name not in ('meta', 'scores')
order by view_sql nulls first
"""


@dataclass
class Rescue:
    tables: list[str] = field(default_factory=list)
    emptied: list[Path] = field(default_factory=list)
    """Files that hold nothing more, once the draft is published."""
    notes: list[str] = field(default_factory=list)


def has_writer(database: Path) -> bool:
    if not database.exists():
        return False
    with database.open("rb") as file:
        try:
            fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError:
            return True
    return False


def set_aside(workspace: Workspace) -> list[str]:
    """A second name for the same file, so that an open connection goes on writing into it."""
    if not workspace.warehouse.exists():
        return []
    aside = workspace.root / f"warehouse.replaced-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.duckdb"
    os.link(workspace.warehouse, aside)
    if log_of(workspace.warehouse).exists():
        os.link(log_of(workspace.warehouse), log_of(aside))
    return [
        f"The old warehouse was open for writing, so it is kept as {aside.name}. "
        "Once it is closed, the next run takes over any tables made in it."
    ]


def rescue(workspace: Workspace, connection: duckdb.DuckDBPyConnection) -> Rescue:
    result = Rescue()
    for aside in sorted(workspace.root.glob("warehouse.replaced-*.duckdb")):
        if has_writer(aside):
            continue
        try:
            connection.execute(f"attach {duckdb.ConstantExpression(str(aside))} as aside")
            differing = _take_over(connection, result.tables)
        except duckdb.Error as error:
            result.notes.append(f"Tables in {aside.name} could not be taken over: {error}")
            continue
        finally:
            connection.execute("detach database if exists aside")
        if differing:
            result.notes.append(
                f"{aside.name} holds another version of {', '.join(differing)}. "
                "Copy what you need from it, then delete it."
            )
        else:
            result.emptied.append(aside)
    if result.tables:
        result.notes.append(f"Took over from the old warehouse: {', '.join(result.tables)}.")
    return result


def _take_over(connection: duckdb.DuckDBPyConnection, taken: list[str]) -> list[str]:
    """Copy what the draft lacks, and name the tables that it has with other rows."""
    differing = []
    for schema, name, view_sql in connection.execute(HAND_MADE).fetchall():
        quoted_schema, quoted_name = (
            '"' + part.replace('"', '""') + '"' for part in (schema, name)
        )
        table = f"{quoted_schema}.{quoted_name}"
        exists = connection.execute(
            "from information_schema.tables "
            "where table_catalog = current_database() and table_schema = ? and table_name = ?",
            [schema, name],
        ).fetchall()
        if not exists:
            connection.execute(f"create schema if not exists {quoted_schema}")
            connection.execute(view_sql or f"create table {table} as from aside.{table}")
            taken.append(f"{schema}.{name}")
        elif (
            not view_sql
            and connection.execute(f"from aside.{table} except all from {table} limit 1").fetchall()
        ):
            differing.append(f"{schema}.{name}")
    return differing
