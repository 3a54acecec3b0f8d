"""Fingerprints in the warehouse, and of its rows."""

from dataclasses import dataclass

import duckdb

from paceline.warehouse.draft import Draft

STEPS = """
create schema if not exists meta;
create table if not exists meta.steps (step varchar primary key, fingerprint varchar);
"""


@dataclass(frozen=True)
class StepStamp:
    """A row of meta.steps. dbt drops that table after whatever may outdate its rows."""

    draft: Draft
    step: str

    def exists(self) -> bool:
        return bool(self.read_text())

    def read_text(self) -> str:
        return str(dict(self.draft.query(f"{STEPS} from meta.steps")).get(self.step, ""))

    def write_text(self, fingerprint: str) -> None:
        insert = "insert or replace into meta.steps values (?, ?)"
        self.draft.query(f"{STEPS} {insert}", self.step, fingerprint)


def rows_digest(connection: duckdb.DuckDBPyConnection, query: str) -> object:
    """The same for the same rows, in whatever order. Hashed twice, or columns could cancel out."""
    digest = f"select count(*), sum(hash(hash(each_row))) from ({query}) as each_row"
    return connection.execute(digest).fetchall()
