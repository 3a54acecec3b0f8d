"""The results of the queries on Paceline's own pages, from the sources' rows and nothing else.

The pages of a template differ in one word of their queries, so one query serves many of them.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Any

import duckdb

from paceline.fingerprint import digest
from paceline.site.sources import Columns, Tables, in_one_order

KEY = "_page_key"
"""Stands in a query for the last part of the page's address."""
KEYS = f"unnest(string_split(?, '/')) as pages({KEY})"
DIGESTS = f"select {KEY}, (select hash(list(hash(_row))) from (\n{{}}\n) as _row) from {KEYS}"
ROWS = (
    f"select {KEY}, unnest((select list(_row) from (\n{{}}\n) as _row), max_depth := 2) from {KEYS}"
)
PAGES_AT_ONCE = 100
EVIDENCE_TYPES = {
    r"DATE|TIMESTAMP": "date",
    r"BOOLEAN": "boolean",
    r"FLOAT|DOUBLE|DECIMAL\(.*\)|\w*INT(EGER)?": "number",
    r".*": "string",
}


class Results:
    def __init__(self, tables: Tables) -> None:
        # The queries are too small to gain from threads.
        self._database = duckdb.connect(config={"threads": 1, "enable_external_access": False})
        self._database.execute("create schema paceline")
        for name, rows in tables.items():
            self._database.from_arrow(rows.__arrow_c_stream__()).create(f"paceline.{name}")
        self._one_at_a_time = threading.Lock()
        self._coming: list[str] = []
        self._prepared: dict[str, tuple[str, list[dict[str, str]]]] = {}
        self._ahead: dict[tuple[str, str], list[Any]] = {}
        self._digests: dict[tuple[str, str], int | None] = {}

    def close(self) -> None:
        self._database.close()

    def expect(self, paths: Iterable[str]) -> None:
        """The pages that are about to be rendered, in that order."""
        self._coming = list(paths)

    def answer(self, path: str, sql: str) -> tuple[str, dict[str, Any]]:
        """The query as `digests` takes it, and its columns and rows as render.js does."""
        literal = f"'{_key(path)}'"
        with self._one_at_a_time:
            if (shared := sql.replace(literal, KEY)) not in self._prepared:
                query, columns = in_one_order(self._database, sql)
                self._prepared[shared] = query.replace(literal, KEY), _described(columns)
            query, described = self._prepared[shared]
            if (query, path) not in self._ahead:
                self._fetch(query, [path, *self._next_of_template(path)])
            return query, {"columns": described, "values": self._ahead.pop((query, path))}

    def digests(self, pages: dict[str, list[str]]) -> dict[str, str]:
        """For each path, a fingerprint of what its queries give."""
        unknown = defaultdict(set)
        for path, queries in pages.items():
            for query in queries:
                if (query, _key(path)) not in self._digests:
                    unknown[query].add(_key(path))
        for query, keys in unknown.items():
            found = self._database.execute(DIGESTS.format(query), ["/".join(keys)]).fetchall()
            self._digests |= {(query, key): rows for key, rows in found}
        return {
            path: digest([self._digests[query, _key(path)] for query in queries])
            for path, queries in pages.items()
        }

    def _next_of_template(self, path: str) -> Iterable[str]:
        folder, later = _folder(path), self._coming[self._coming.index(path) + 1 :]
        # The pages at the top have no template.
        kin = (other for other in later if folder and _folder(other) == folder)
        return islice(kin, PAGES_AT_ONCE - 1)

    def _fetch(self, query: str, paths: list[str]) -> None:
        rows: dict[str, list[Any]] = {_key(path): [] for path in paths}
        for row in self._database.execute(ROWS.format(query), ["/".join(rows)]).fetchall():
            rows[row[0]].append(row[1:])
        self._ahead |= {(query, path): rows[_key(path)] for path in paths}


def _folder(path: str) -> str:
    return path.rstrip("/").rpartition("/")[0]


def _key(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2] or "index"


def _described(columns: Columns) -> list[dict[str, str]]:
    def shown(kind: str) -> str:
        return next(name for kinds, name in EVIDENCE_TYPES.items() if re.fullmatch(kinds, kind))

    return [{"name": name, "type": kind, "evidenceType": shown(kind)} for name, kind in columns]
