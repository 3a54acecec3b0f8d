"""The `scores` schema. Each `<table>.sql` here lists one table's columns, under its grain."""

from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parent


def _columns(table: str) -> str:
    return (FOLDER / f"{table}.sql").read_text(encoding="utf-8")


def create_missing(connection: duckdb.DuckDBPyConnection) -> None:
    """Every table exists from the first build on, so readers never have to ask."""
    connection.execute("create schema if not exists scores")
    for definition in sorted(FOLDER.glob("*.sql")):
        table = definition.stem
        connection.execute(f"create table if not exists scores.{table} ({_columns(table)})")


def replace(connection: duckdb.DuckDBPyConnection, table: str, rows: "pd.DataFrame") -> None:
    """Make `rows` the whole of `scores.<table>`. Columns are matched by name."""
    connection.execute("create schema if not exists scores")
    connection.execute(f"create or replace table scores.{table} ({_columns(table)})")
    if len(rows):
        connection.register("new_scores", rows)
        connection.execute(f"insert into scores.{table} by name select * from new_scores")
        connection.unregister("new_scores")
