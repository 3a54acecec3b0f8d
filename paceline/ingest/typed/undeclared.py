"""tables/: tables whose columns nobody has declared, so that their cells must tell."""

import re
from pathlib import Path
from statistics import median_low
from typing import Any

import pyarrow as pa

from paceline.errors import PacelineError
from paceline.ingest.delimited import HEADER_WITHIN_LINES
from paceline.ingest.typed import cells, kinds
from paceline.ingest.typed.headings import Column, Headings
from paceline.ingest.typed.sheets import Sheet, read_sheet
from paceline.ingest.typed.table import BLANKS, NUMBER_BLANKS, TOTALS, Row, parse_rows, tables_in
from paceline.ingest.words import fold
from paceline.workspace import table_name


def read_undeclared(folder: Path, rider: Column) -> dict[str, pa.Table]:
    """By name. Under a heading such as `rider`, a known rider's name becomes their key."""
    return {name: _read(path, rider) for name, path in tables_in(folder, table_name).items()}


def _read(path: Path, rider: Column) -> pa.Table:
    label = f"{path.parent.name}/{path.name}"
    sheet, delimiter = read_sheet(path, label, None)
    rows = {n: row for n, row in enumerate(sheet, 1) if any(map(fold, row)) and row[0][:2] != "# "}
    if not rows or not table_name(path.stem):
        fault = "has no letter or digit in its name. Rename it" if rows else "is empty. Remove it"
        raise PacelineError(f"{label} {fault}.")
    top = _header_number(rows)
    header = rows[top]
    body = {number: row for number, row in rows.items() if number > top and row != header}
    if body and _is_total(body[max(body)], list(body.values())[:-1]):
        del body[max(body)]

    columns, positions, types = [], {}, {}
    for at in range(max(map(len, [header, *body.values()]))):
        heading = header[at] if at < len(header) else ""
        given = [
            row[at] for row in body.values() if at < len(row) and row[at].lower() not in BLANKS
        ]
        name = table_name(heading) or f"column_{at + 1}"
        if not (heading or given):
            continue
        if name in positions:
            raise Row(label, top, {}).error(f"two columns are named {name}. Rename one.")
        types[name], parse = kinds.infer(
            [cell for cell in given if cell.lower() not in NUMBER_BLANKS]
        )
        if Headings([rider]).count_known([heading]):
            types[name], parse = pa.string(), _key_if_known(rider)
        elif parse is cells.text and given:
            types[name] = pa.string()
        elif given and kinds.infer([heading])[1] is parse and not re.fullmatch(r"\d{1,4}", heading):
            raise Row(label, top, {}).error(f"`{heading}` is no heading. Put a header above it.")
        columns.append(Column(name, parse))
        positions[name] = at
    # Where commas part the cells, 1.250 is a little over one.
    mark = "." if delimiter in (",", None) else None
    parsed = parse_rows(label, body, columns, positions, len(header) if delimiter else None, mark)
    return pa.Table.from_pylist([row.values for row in parsed], pa.schema(types))


def _header_number(rows: dict[int, list[str]]) -> int:
    """The row with the most words, no lower than the first that is as full as most."""
    filled = {number: sum(map(bool, row)) for number, row in rows.items()}
    usual = max(median_low(filled.values()), min(max(filled.values()), 2))
    first_full = next(number for number in rows if filled[number] >= usual)
    above = [number for number in rows if number <= first_full][:HEADER_WITHIN_LINES]
    return max(above, key=lambda n: (filled[n] > 1, sum(map(_is_words, rows[n]))))


def _is_words(cell: str) -> bool:
    return bool(cell) and kinds.infer([cell])[1] is cells.text


def _is_total(last: list[str], others: Sheet) -> bool:
    first, *figures = filter(None, last)
    is_alone = all(first not in row for row in others)
    return fold(first) in TOTALS and is_alone and not any(map(_is_words, figures))


def _key_if_known(rider: Column) -> cells.Parser:
    def parse(cell: str, habits: cells.Habits) -> Any:
        try:
            return rider.parse(cell, habits)
        except ValueError:
            return cell

    return parse
