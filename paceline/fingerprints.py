"""What a step last ran on, so that it can be skipped when that has not changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import duckdb


def of_files(folder: Path, *suffixes: str) -> str:
    digest = hashlib.sha256()
    for file in sorted(file for file in folder.rglob("*") if file.suffix in suffixes):
        if file.is_file():
            digest.update(repr(file.relative_to(folder).as_posix()).encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def of_tables(connection: duckdb.DuckDBPyConnection, tables: Iterable[str]) -> str:
    """The same for the same rows, in whatever order."""
    query = "select count(*), sum(md5_number_lower(each_row::varchar)) from {} as each_row"
    return repr([connection.execute(query.format(table)).fetchall() for table in tables])


def combined(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def last(connection: duckdb.DuckDBPyConnection, step: str) -> str | None:
    return dict(connection.execute("from meta.steps").fetchall()).get(step)


def keep(connection: duckdb.DuckDBPyConnection, step: str, fingerprint: str) -> None:
    connection.execute(f"insert or replace into meta.steps values ('{step}', '{fingerprint}')")
