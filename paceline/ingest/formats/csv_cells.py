"""The rows of a ride CSV, as columns of numbers where they are numbers."""

import csv
import math
import re
import unicodedata

import numpy as np
import pyarrow as pa
import pyarrow.csv

from paceline.ingest.buffers import to_floats
from paceline.ingest.delimited import Header, rows
from paceline.ingest.recording import Floats, UnreadableError
from paceline.ingest.words import fold

Cells = Floats | list[str]

NO_READING = {"", "na", "nan", "null", "none", "nil"}
_NOISE = str.maketrans({"−": "-", " ": None, "'": None, "’": None})


def whole_rows(body: str, header: Header) -> tuple[str, str | None]:
    """A last line with no end and too few cells was cut off, perhaps inside a number."""
    rest, _, last = body.rpartition("\n")
    cells = last.count(header.delimiter)
    if (
        rest
        and last.strip("\x1a \r")
        and cells < rest[-4096:].split("\n")[-1].count(header.delimiter)
    ):
        return rest, "Cut off in its last row."
    return body, None


def read_cells(body: str, header: Header, positions: list[int]) -> dict[int, Cells]:
    """Plain numbers are parsed by Arrow. Anything else takes the slow and forgiving way."""
    names = list(map(str, positions))
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(body.encode()),
            pyarrow.csv.ReadOptions(
                use_threads=False, column_names=list(map(str, range(len(header.names))))
            ),
            pyarrow.csv.ParseOptions(delimiter=header.delimiter),
            pyarrow.csv.ConvertOptions(
                include_columns=names, column_types=dict.fromkeys(names, pa.float64())
            ),
        )
        return {int(name): to_floats(table[name]) for name in names}
    except pa.ArrowInvalid:
        cells: dict[int, list[str]] = {position: [] for position in positions}
        try:
            # Line by line, so that a stray quote cannot swallow the rows below it.
            for line in filter(None, body.splitlines()):
                row = next(rows(line, header.delimiter)) if '"' in line else None
                row = row or line.split(header.delimiter)
                for position, values in cells.items():
                    values.append(row[position] if position < len(row) else "")
        except csv.Error as error:
            raise UnreadableError(f"Not valid CSV: {error}.") from error
        return dict(cells)


def numbers(cells: Cells) -> Floats:
    if not isinstance(cells, list):
        return cells
    cells = [unicodedata.normalize("NFKC", cell).translate(_NOISE) for cell in cells]
    grouping = next((mark for mark in ",." if _groups_thousands(mark, cells)), None)
    if grouping:
        cells = [cell.replace(grouping, "") for cell in cells]
    return np.array([_number(cell) for cell in cells], dtype=np.float64)


def not_understood(cells: Cells, values: Floats) -> list[str]:
    """The cells that hold something other than a number or a word for no reading."""
    if not isinstance(cells, list):
        return []
    missing = (cells[at] for at in np.flatnonzero(np.isnan(values)))
    return [cell for cell in missing if fold(cell) not in NO_READING]


def _groups_thousands(mark: str, cells: list[str]) -> bool:
    """It does if it always sits where that would, and the hundreds go without it."""
    marked = [cell for cell in cells if mark in cell]
    pattern = re.compile(rf"-?[1-9]\d{{0,2}}(\{mark}\d{{3}})+((?!\{mark})[.,]\d*)?")
    if not marked or not all(map(pattern.fullmatch, marked)):
        return False
    has_both = any("," in cell and "." in cell for cell in marked)
    return has_both or any(mark not in cell and 100 <= abs(_number(cell)) < 1000 for cell in cells)


def _number(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan
