"""Where a table lies on its sheet, when nobody has said what its headings are."""

from statistics import median_low

from paceline.ingest.typed import kinds
from paceline.ingest.typed.sheets import Sheet
from paceline.ingest.typed.table import TOTALS
from paceline.ingest.words import fold

Rows = dict[int, list[str]]
"""By the number that a spreadsheet shows."""


def table_of(sheet: Sheet) -> Rows:
    """The header and the rows of data, without titles, units, totals and footnotes."""
    rows = {number: row for number, row in enumerate(sheet, 1) if any(map(fold, row))}
    if not rows:
        return {}
    reaches = [_reach(row) for row in rows.values()]
    width = max(median_low(reaches), min(max(reaches), 2))
    top = _header_number(rows, width)
    body = {
        number: row
        for number, row in rows.items()
        if number > top and row != rows[top] and not (row[0][:2] == "# " and _reach(row) < width)
    }
    if body and _is_units(first := body[min(body)], [*body.values()][1:]):
        body = {number: row for number, row in body.items() if row is not first}
    return {top: rows[top]} | _without_foot(body, width)


def _reach(row: list[str]) -> int:
    return max(at for at, cell in enumerate(row, 1) if cell)


def _has_values(row: list[str]) -> bool:
    return any(cell and not kinds.is_words(cell) for cell in row)


def _header_number(rows: Rows, width: int) -> int:
    """The first row that spans the table, unless it is a line of labels or stands apart."""
    spanning = [
        number
        for number, row in rows.items()
        if _reach(row) >= width
        and sum(map(bool, row)) >= min(width, 2)
        and sum(cell.endswith(":") for cell in row) * 2 not in range(1, _reach(row) + 1)
    ]
    first, *later = spanning or rows
    stands_apart = len(later) > 1 and first + 1 not in rows and rows[later[0]][0]
    if stands_apart and not _has_values(rows[later[0]]) and _has_values(rows[later[1]]):
        return later[0]
    return first


def _is_units(row: list[str], below: Sheet) -> bool:
    """It has words above columns of numbers or dates, and nothing else."""
    columns = (
        [other[at] for other in below if at < len(other) and other[at]]
        for at, cell in enumerate(row)
        if cell and not cell.startswith(("(", "["))
    )
    return not _has_values(row) and all(map(_has_values, columns))


def _without_foot(body: Rows, width: int) -> Rows:
    """Below the data may stand totals, and sentences."""
    numbers = list(body)
    while numbers:
        first, *figures = filter(None, body[numbers[-1]])
        is_total = fold(first) in TOTALS and not any(map(kinds.is_words, figures))
        is_note = width > 1 and not figures and len(first.split()) > 3
        if not is_note and not (is_total and all(first not in body[n] for n in numbers[:-1])):
            break
        numbers.pop()
    return {number: body[number] for number in numbers}
