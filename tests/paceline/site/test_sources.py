import io

import duckdb
import pyarrow.parquet as pq
import pytest

from paceline.errors import PacelineError
from paceline.site.sources import _tables, as_parquet

ROWS = [("a", 1), ("b", 2), ("c", 2), ("d", 3)]


def export(sql, rows=ROWS):
    with duckdb.connect() as connection:
        connection.execute("create table kit (name text, bikes int)")
        connection.executemany("insert into kit values (?, ?)", rows)
        return as_parquet("team", _tables(connection, {"kit.sql": sql.encode()}, ""))[
            "team/kit.parquet"
        ]


@pytest.mark.parametrize(
    ("sql", "names"),
    [
        ("from kit", "abcd"),
        ("from kit\n; -- it's over; really", "abcd"),
        ("from kit order by bikes desc", "dbca"),
        ("select name from kit ORDER\nBY (bikes + 1) desc -- most first\r\n;\r\n", "dbca"),
        ("from kit order by bikes desc limit 2", "db"),
        ("from kit order by all desc", "dcba"),
        ("select name, rank() over (order by bikes desc), 'é; order by' from kit", "abcd"),
        ("from kit where bikes = 2 union all from kit where bikes != 2 order by 2 desc", "dbca"),
        ("pivot kit on bikes using count(*) order by name desc", "dcba"),
        ("create macro down(n) as -n; from kit order by down(bikes)", "dbca"),
    ],
)
def test_a_source_keeps_its_order_and_the_same_rows_give_the_same_bytes(sql, names):
    parquet = export(sql)
    assert "".join(pq.read_table(io.BytesIO(parquet))["name"].to_pylist()) == names
    assert export(sql, ROWS[::-1]) == parquet


@pytest.mark.parametrize(
    ("value", "published"),
    [
        ("interval '2 days 3 hours'", "2 days 03:00:00"),
        ("[time '10:00:05']", ["10:00:05"]),
        ("[1.5, 2]::decimal(4, 1)[2]", [1.5, 2.0]),
        ("{'a': [1]}", "{'a': [1]}"),
        ("(2 ** 70)::hugeint", 2.0**70),
        ("9007199254740993", 9007199254740993),
    ],
)
def test_a_value_is_published_in_a_type_that_pages_can_read(value, published):
    [row] = pq.read_table(io.BytesIO(export(f'select {value} as "a.b c"'))).to_pylist()
    assert repr(row) == repr({"a.b c": published})


@pytest.mark.parametrize("sql", ["", "-- to do", "select (1"])
def test_a_source_that_is_no_query_is_named(sql):
    with pytest.raises(PacelineError, match=r"sources/kit\.sql failed"):
        export(sql)
