"""Where in a CSV file the ride's own table begins, and whether a file looks like one."""

import io
import re
from dataclasses import replace
from itertools import accumulate, islice

from paceline.ingest.delimited import (
    HEADER_WITHIN_CHARACTERS,
    HEADER_WITHIN_LINES,
    Header,
    even_delimiter,
    find_header,
    rows,
)
from paceline.ingest.formats.csv_columns import recognise

FEWEST_RECORDS = 60
_FIGURE = re.compile(r"-?\d[\d.,:]*")


def ride_header(text: str) -> Header | None:
    """That of the longest table: a Joule, for one, puts small tables of totals above the ride."""
    top = io.StringIO(text[:HEADER_WITHIN_CHARACTERS], newline="")
    lines = list(islice(top, HEADER_WITHIN_LINES))
    tables: dict[str, tuple[int, Header]] = {}
    for number, (line, end) in enumerate(zip(lines, accumulate(map(len, lines)), strict=True)):
        header = None if line[:1].isdigit() else find_header(line, _known)
        if header and _known(header.names) > 1:
            tables.setdefault(line, (number, replace(header, end=end)))
    if not tables:
        return find_header(text, _known)
    starts, headers = zip(*tables.values(), strict=True)
    ends = [*starts[1:], text.count("\n") or text.count("\r")]
    return headers[max(range(len(starts)), key=lambda at: ends[at] - starts[at])]


def looks_like_records(text: str) -> bool:
    """Many rows, mostly of figures. A list of activities or a diary has words and dates."""
    top = text[:HEADER_WITHIN_CHARACTERS]
    table = [row for row in rows(top, even_delimiter(top)) if len(row) > 1]
    figures = [bool(_FIGURE.fullmatch(cell.strip())) for row in table for cell in row if cell]
    return len(table) >= FEWEST_RECORDS and sum(figures) > 0.6 * len(figures)


def _known(names: list[str]) -> int:
    return len(recognise(names))
