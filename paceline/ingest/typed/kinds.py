"""The type that all of a column's cells have in common."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, time
from math import inf

import pyarrow as pa
from dateutil.parser import parse as parse_moment

from paceline.ingest.dates import is_only_a_date, time_of
from paceline.ingest.typed import cells

_any_number = cells.number(-inf, inf)
# 007 is a code, and so are more digits than a number keeps.
_CODE = re.compile(r"0\d+|\+?\d{16,}")
_WHOLE = re.compile(r"[+−-]?\d+")
_UNIT = re.compile(
    r"(?i)(?<=\d) ?(%|k?g|w|watts?|[kcm]?m|bpm|rpm|h|min|m?s|kj|kcal|km/h|°c|mmol/l)$"
)
_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?")


def infer(column: list[str]) -> tuple[pa.DataType, cells.Parser]:
    """A column without cells has no type yet, which SQL takes for any."""

    def every(test: Callable[[str], object]) -> bool:
        return all(map(test, set(column)))

    if not column:
        return pa.null(), cells.text
    units = {match[1].lower() for cell in column if (match := _UNIT.search(cell))}
    digits = {_UNIT.sub("", cell) for cell in column}
    if len(units) < 2 and all(
        cells.is_number(cell) and not _CODE.fullmatch(cell) for cell in digits
    ):
        is_whole = all(map(_WHOLE.fullmatch, digits))
        return pa.int64() if is_whole else pa.float64(), _number
    if every(cells.is_yes_or_no) and set(column) != {"NO"}:  # which is also Norway
        return pa.bool_(), cells.flag
    if every(_CLOCK.fullmatch):
        return pa.time64("us"), _clock
    if every(lambda cell: is_only_a_date(cell) and not cells.is_number(cell)):
        has_times = any(map(time_of, column))
        return (pa.timestamp("us"), _moment) if has_times else (pa.date32(), cells.day)
    return pa.string(), cells.text


def is_words(cell: str) -> bool:
    return infer([cell])[1] is cells.text


def _number(cell: str, habits: cells.Habits) -> float:
    return float(_any_number(_UNIT.sub("", cell), habits))


def _clock(cell: str, habits: cells.Habits) -> time:
    return parse_moment(cell).time()


def _moment(cell: str, habits: cells.Habits) -> datetime:
    """As it is typed, or in UTC if it names its offset."""
    moment = datetime.combine(cells.day(cell, habits), time())
    moment = parse_moment(f"{moment:%Y-%m-%d} {time_of(cell)}")
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
