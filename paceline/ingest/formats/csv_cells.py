"""The rows of a ride CSV, as columns of numbers where they are numbers."""

import csv
import math
import re

import numpy as np
import pyarrow as pa
import pyarrow.csv

from paceline.ingest.buffers import to_floats
from paceline.ingest.delimited import Header, rows
from paceline.ingest.recording import Floats, UnreadableError

Cells = Floats | list[str]

_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_NOISE = str.maketrans({"−": "-", " ": None, "\xa0": None, "\u202f": None, "'": None, "’": None})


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
    # Readings start small, so a thousands comma always comes with other evidence of itself.
    has_comma = [cell for cell in cells if "," in cell]
    groups_by_comma = all(_GROUPED.fullmatch(cell.strip()) for cell in has_comma) and (
        any("." in cell for cell in cells) or len(has_comma) * 2 < len(cells)
    )
    return np.array([_number(cell, groups_by_comma) for cell in cells], dtype=np.float64)


def _number(cell: str, groups_by_comma: bool) -> float:
    if groups_by_comma:
        cell = cell.replace(",", "")
    elif "," in cell:
        cell = cell.replace(".", "").replace(",", ".")
    try:
        return float(cell.translate(_NOISE))
    except ValueError:
        return math.nan
