"""The views that several queries read, worked out once for them all."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import duckdb

from paceline.warehouse import quoted

VIEWS = """
select schema_name || '.' || view_name, sql from duckdb_views()
where database_name = current_database() and schema_name in ('reporting', 'scores')
"""


@contextmanager
def undone(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """Whatever the block changes in the database is taken back."""
    connection.begin()
    try:
        yield
    finally:
        connection.rollback()


def store_shared_views(connection: duckdb.DuckDBPyConnection, queries: Iterable[str]) -> None:
    """Each becomes a view of a table of its rows. Planning and running it is most of a query."""
    views = dict(connection.execute(VIEWS).fetchall())
    readers: Counter[str] = Counter()
    lowest_first = []

    def follow(sql: str, own_name: str = "") -> None:
        for name in re.findall(r"\b(?=(\w+\.\w+))", sql.replace('"', "")):
            if name in views and name != own_name:
                readers[name] += 1
                if readers[name] == 1:
                    follow(views[name], name)
                    lowest_first.append(name)

    for sql in queries:
        follow(sql)
    for name in lowest_first:
        if readers[name] > 1:
            view, table = quoted(*name.split(".")), quoted("temp", name)
            connection.execute(
                f"create temp table {table} as from {view};"
                f"create or replace view {view} as from {table}"
            )
