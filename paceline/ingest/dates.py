"""Dates as people and programs spell them."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from paceline.ingest.words import fold

_LANGUAGES = ["en", "fr", "de", "nl", "es", "it", "pt"]
_TIME = re.compile(
    r"[T\s,]+\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s*([ap]m)?\s*(z|utc|[+-]\d\d:?\d\d)?$", re.I
)
_NUMERIC = re.compile(r"(?:[^\W\d]+\.?,?\s+)?(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\.?")
_YEAR_FIRST = re.compile(r"(\d{4})(?:\D{1,2}(\d{1,2})\D{1,2}(\d{1,2})\D?|(\d\d)(\d\d))")
_SERIAL = re.compile(r"([2-6]\d{4})([.,]\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_IN_NAME = re.compile(
    r"(?<!\d)((?:19|20)\d\d)([-_. ]?)(\d\d)\2(\d\d)"
    r"(?:[-_T ]{0,3}(\d\d)[-_.:h]?(\d\d)(?:[-_.:m]?(\d\d))?)?(?!\d)"
)


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What dates such as 25/03/2026 show about their neighbours; None if nothing, or both."""
    shown = set()
    for text in texts:
        if match := _NUMERIC.fullmatch(_TIME.sub("", text)):
            first, second = int(match[1]), int(match[3])
            if (first > 12) != (second > 12):
                shown.add(first > 12)
    return shown.pop() if len(shown) == 1 else None


def time_of(text: str) -> str:
    """The time of day that follows a date, or the empty string."""
    return match[0].lstrip("Tt, ") if (match := _TIME.search(text)) else ""


def is_only_a_date(text: str) -> bool:
    """`Sat 3 May 2025` is, and `Stage 3 May 2025` is not."""
    text = _TIME.sub("", text)
    words = map(fold, re.findall(r"[^\W\d]{3,}", text))
    is_day = any(month <= 12 and day <= 31 for _, month, day in _readings(text, None))
    return is_day and all(any(name.startswith(word) for name, _ in _names()) for word in words)


def read_date(text: str, day_first: bool | None) -> date:
    """Raises ValueError with the cause and the fix."""
    readings = _readings(_TIME.sub("", text), day_first)
    dates = []
    for year, month, day in readings:
        century = 0 if year > 99 else 2000 if year < 70 else 1900
        try:
            dates.append(date(century + year, month, day))
        except ValueError:
            continue
    if not dates or not 1900 <= dates[0].year < 2200:
        raise ValueError("is not a date. Write it as year-month-day, such as 2026-03-25")
    if len(set(dates)) > 1:
        one, other = dates
        raise ValueError(
            f"could be {one.day} {one:%B} or {other.day} {other:%B}, and no other row shows "
            f"which. Write it as {one} or {other}"
        )
    return dates[0]


def _readings(text: str, day_first: bool | None) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that the text may mean."""
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = (int(part) for part in match.groups() if part)
        return [(year, month, day)]
    if match := _SERIAL.fullmatch(text):
        return [(_EXCEL_EPOCH + timedelta(days=int(match[1]))).timetuple()[:3]]
    if match := _NUMERIC.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if day_first is None and match[2] == ".":  # no country writes month.day.year
            day_first = True
        if day_first is None or max(first, second) > 12:
            return [(year, second, first), (year, first, second)]
        return [(year, second, first) if day_first else (year, first, second)]
    numbers = re.findall(r"\d+", text)
    # The last, because a weekday such as mardi or martes comes before the month.
    months = list(filter(None, map(_month, re.findall(r"[^\W\d]+", text))))
    if len(numbers) != 2 or not months:
        return []
    day, year = map(int, reversed(numbers) if len(numbers[0]) == 4 else numbers)
    return [(year, months[-1], day)] if year < 10_000 and day < 32 else []


def _month(word: str) -> int | None:
    """By its name or any start of it that no other month shares."""
    months = {month for name, month in _names() if name.startswith(fold(word)) and len(word) > 2}
    months.discard(0)
    return months.pop() if len(months) == 1 else None


@cache
def _names() -> set[tuple[str, int]]:
    """Each month's names with its number, and each weekday's with 0."""
    from dateparser.languages.loader import default_loader  # slow, and most dates are digits

    numbers = dict.fromkeys(calendar.day_name, 0) | {
        calendar.month_name[n]: n for n in range(1, 13)
    }
    return {
        (fold(name), number)
        for locale in default_loader.get_locales(_LANGUAGES)
        for english, number in numbers.items()
        for name in locale.info[english.lower()]
    }


def named_start(name: str) -> datetime | None:
    """The start in a file's name. A date alone means noon, which no time zone moves a day."""
    for match in _IN_NAME.finditer(name):
        year, _, month, day, hour, minute, second = match.groups()
        try:
            moment = datetime(int(year), int(month), int(day), 12)
            if hour:
                return moment.replace(hour=int(hour), minute=int(minute), second=int(second or 0))
        except ValueError:
            continue
        return moment
    return None
