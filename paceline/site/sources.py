"""What the site may show: each source query's rows, as a Parquet file."""

import io
import re
from difflib import get_close_matches
from pathlib import PurePosixPath

import duckdb
import pyarrow.parquet as pq

from paceline.errors import PacelineError
from paceline.folders import Files, read_folder
from paceline.shipped import REPORTS
from paceline.site.pages import text_of, without_text
from paceline.site.privacy import restrict_to
from paceline.site.slugs import slug
from paceline.warehouse import reading
from paceline.workspace import Workspace

PREAMBLE = """
create temp macro link_to(folder, name) as '/' || folder || '/' || slug(name) || '/';
set variable refreshed_at = (select max(finished_at) from meta.refreshes);
"""
ORDER_BY = r"(?is)\border\s+by\s*(all\b)?.*?(?=\s(?:limit|offset|fetch)\b|\Z)"


def export_sources(workspace: Workspace, rider: str | None) -> Files:
    """`paceline/<table>.parquet` for ours and, on the squad's site, `team/` for the team's."""
    with reading(workspace) as connection:
        connection.create_function("slug", slug)
        connection.execute(PREAMBLE)
        for setting in ("team_name", "simulated"):
            value = getattr(workspace.settings, setting)
            connection.execute(f"set variable {setting} = ?", [value])
        folders = {"paceline": REPORTS / "sources" / "paceline"}
        if rider is None:
            folders["team"] = workspace.root / "sources"
        else:
            _require_rider(connection, rider)
            restrict_to(connection, rider)
            connection.execute("set variable only_rider = (select name from marts.riders)")
        return {
            f"{schema}/{PurePosixPath(name).stem}.parquet": _parquet(connection, schema, name, sql)
            for schema, folder in folders.items()
            for name, sql in read_folder(folder, "*.sql").items()
        }


def _require_rider(connection: duckdb.DuckDBPyConnection, rider: str) -> None:
    riders = connection.execute("select rider, name from marts.riders order by rider").fetchall()
    keys = [key for key, _ in riders]
    if rider not in keys:
        spellings = {spelt.lower(): key for key, name in riders for spelt in (name or key, key)}
        close = get_close_matches(rider.lower(), spellings, n=1)
        hint = f"Did you mean `{spellings[close[0]]}`?" if close else f"Try: {', '.join(keys)}."
        raise PacelineError(f"There is no rider `{rider}`. {hint}")


def _parquet(connection: duckdb.DuckDBPyConnection, schema: str, name: str, sql: bytes) -> bytes:
    if not re.fullmatch(r"[A-Za-z_]\w*\.sql", name, re.ASCII):
        raise PacelineError(f"sources/{name}: name it as a table, with letters, digits and _.")
    try:
        rows = _in_plain_types(_in_one_order(connection, text_of(sql))).to_arrow_table()
    except (duckdb.Error, UnicodeDecodeError) as error:
        advice = "" if schema == "team" else "\nRun `paceline refresh` to update the warehouse."
        raise PacelineError(f"sources/{name} failed: {error}{advice}") from error
    parquet = io.BytesIO()
    pq.write_table(rows, parquet)
    return parquet.getvalue()


def _in_one_order(connection: duckdb.DuckDBPyConnection, sql: str) -> duckdb.DuckDBPyRelation:
    """The query's own order and then every column's, so that the same data gives the same bytes."""
    code = without_text(sql).rstrip("; \t\n")
    start = code.rfind(";") + 1
    connection.execute(sql[:start])
    query, code = sql[start : len(code)], code[start:]
    rows = connection.sql(query)
    if rows is None:
        raise duckdb.InvalidInputException("it must end with a select.")
    while inner := re.search(r"\([^()]*\)", code):
        code = code.replace(inner[0], "_" * len(inner[0]))
    order = re.search(ORDER_BY, code)
    if order is None:
        return rows.order("all")
    ties = "" if order[1] else "".join(f", {n + 1}" for n in range(len(rows.columns)))
    return connection.sql(f"{query[: order.end()]}\n{ties} {query[order.end() :]}")


def _in_plain_types(rows: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    columns = enumerate(zip(rows.columns, rows.types, strict=True), 1)
    casts = ((f"#{n}::{_plain(str(kind))}", name) for n, (name, kind) in columns)
    return rows.select(*(duckdb.SQLExpression(cast).alias(name) for cast, name in casts))


def _plain(kind: str) -> str:
    """The pages' DuckDB is old, and JavaScript has few types. Any other becomes text."""
    if kind.endswith("]"):
        return _plain(kind.rpartition("[")[0]) + "[]"
    if re.match(r"DOUBLE|DECIMAL|U?HUGEINT|BIGNUM", kind):
        return "DOUBLE"
    plain = re.match(r"BOOLEAN|DATE|TIMESTAMP|FLOAT|U?(TINYINT|SMALLINT|INTEGER|BIGINT)", kind)
    return plain[0] if plain else "VARCHAR"
