"""The rows of the workspace's declared tables."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from paceline.ingest.typed.table import Column, Row, find_table, read_table
from paceline.ingest.words import fold

DATE_HEADINGS = ("day", "datum", "fecha", "data")
REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}


def read_rows(root: Path, name: str, columns: Sequence[Column]) -> list[Row]:
    path = find_table(root, name)
    return read_table(path, columns) if path else []


def merged(rows: Iterable[Row], key: Sequence[str]) -> list[dict[str, Any]]:
    """One row per key, in order. Rows may fill each other's gaps, but not disagree."""
    given: dict[tuple[str, ...], dict[str, Row]] = {}
    for row in rows:
        sources = given.setdefault(tuple(str(row[name] or "") for name in key), {})
        for name, value in row.values.items():
            earlier = sources.get(name)
            if earlier is None or earlier[name] is None:
                sources[name] = row
            elif value is not None and _plain(value) != _plain(earlier[name]):
                whose = ", ".join(str(row[part]) for part in key if row[part])
                raise row.error(
                    f"{name} is `{value}`, but row {earlier.number} gives `{earlier[name]}` "
                    f"for the same {whose}. Correct or remove one of them."
                )
    return [{name: row[name] for name, row in given[key].items()} for key in sorted(given)]


def _plain(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def unread_columns(rows: Iterable[Row]) -> list[dict[str, str]]:
    """The headings above filled cells that nothing reads, other than remarks."""
    unread = {(row.label, heading) for row in rows for heading in row.unread}
    return [
        {"source_file": label, "heading": heading}
        for label, heading in sorted(unread)
        if fold(heading) not in REMARKS
    ]
