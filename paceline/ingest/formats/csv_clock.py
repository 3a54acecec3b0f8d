"""A ride CSV's time column, as seconds."""

import math
import re
from dataclasses import dataclass
from functools import cache

import numpy as np

from paceline.ingest.dates import day_comes_first, read_date
from paceline.ingest.recording import Clock, Floats, UnreadableError

DAY_S = 86_400
UNIX_EPOCH_ORDINAL = 719_163
FIT_EPOCH_S = 631_065_600
EXCEL_DAYS_TO_1970 = 25_569
# Abbreviations that name one offset, in hours. IST, CST and the like name several.
ZONES = {"Z": 0, "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2} | {
    **{"EET": 2, "EEST": 3, "SAST": 2, "JST": 9, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
    **{"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
_STAMP = re.compile(
    r"(?P<before>.*?)T?(?<![\d:])(?:(?P<h>\d{1,3}):)?(?P<m>\d{1,3}):(?P<s>\d\d(?:[.,]\d{1,9})?)"
    r"\s*(?P<half>[AaPp][Mm])?\s*(?P<zone>Z|[A-Z]{3,4})?\s*"
    r"(?:(?P<sign>[+-])(?P<zone_h>\d\d):?(?P<zone_m>\d\d)?)?(?P<after>.*)"
)


@dataclass(frozen=True)
class Times:
    seconds: Floats
    clock: Clock
    utc_offset_s: int | None = None
    is_time_of_day: bool = False


def from_numbers(values: Floats, scale: float | None) -> Times:
    """Seconds into the ride, or since an epoch that their size gives away."""
    known = values[np.isfinite(values)]
    middle = known[len(known) // 2] if len(known) else 0.0
    if middle > 1e11:
        return Times(values / 1000, Clock.UTC)
    if middle > 1.3e9:
        return Times(values, Clock.UTC)
    if middle > 6e8:
        # A Unix time would be before 2011. FIT's count reaches 1.3e9 in 2031.
        return Times(values + FIT_EPOCH_S, Clock.UTC)
    if scale is None and 36_000 < middle < 73_000 and 0 < np.ptp(known) < 3:
        return Times(np.round((values - EXCEL_DAYS_TO_1970) * DAY_S, 2), Clock.LOCAL)
    if scale == 60:  # PowerTap's minutes have three decimals, so each second is 0.03 s off
        return Times(np.round(values * scale, 1), Clock.ELAPSED)
    return Times(values * (scale or 1), Clock.ELAPSED)


def from_texts(texts: list[str]) -> Times:
    """Dates with times, times of day, or hours, minutes and seconds into the ride."""
    stamps = [_STAMP.fullmatch(text[:80].strip()) for text in texts]
    days = [f"{stamp['before']}{stamp['after']}".strip(" ,") if stamp else "" for stamp in stamps]
    day_first = day_comes_first(set(days))
    complaints = []

    @cache
    def midnight_s(day: str) -> float:
        try:
            return (read_date(day, day_first).toordinal() - UNIX_EPOCH_ORDINAL) * DAY_S
        except ValueError as error:
            complaints.append(f"The date `{day}` {error}.")
            return math.nan

    is_dated = sum(map(bool, days)) * 2 > sum(map(bool, stamps))
    seconds = np.array([_seconds(stamp) if stamp else math.nan for stamp in stamps])
    if not is_dated:
        seconds = _minutes_restored(seconds, stamps)
        # Past midnight, a time of day starts again.
        wraps = np.cumsum(np.diff(seconds, prepend=seconds[:1]) < -DAY_S / 2)
        starts = (
            bool(stamp["h"] and s > 60) for stamp, s in zip(stamps, seconds, strict=True) if stamp
        )
        is_time_of_day = next(starts, False)
        return Times(seconds + wraps * DAY_S, Clock.ELAPSED, is_time_of_day=is_time_of_day)
    to_the_second = [bool(stamp and stamp["h"]) for stamp in stamps]
    if not any(to_the_second):
        raise UnreadableError(
            f"Its times, such as `{texts[0][:80]}`, have no seconds, as happens when a "
            "spreadsheet saves them. Use the original file."
        )
    seconds[~np.array(to_the_second)] = np.nan
    seconds += [midnight_s(day) for day in days]
    if np.isnan(seconds).all():
        raise UnreadableError(complaints[0])
    offsets = [_offset_s(stamp) if stamp else None for stamp in stamps]
    first = next((offset for offset in offsets if offset is not None), None)
    if first is None:
        return Times(seconds, Clock.LOCAL)
    seconds -= [first if offset is None else offset for offset in offsets]
    return Times(seconds, Clock.UTC, first or None)


def _minutes_restored(seconds: Floats, stamps: list[re.Match[str] | None]) -> Floats:
    """A spreadsheet takes m:ss for h:mm, and saves 24:01 as 24:01:00, sometimes 0:01 as 0:01:00."""
    has_hours = np.array([bool(stamp and stamp["h"]) for stamp in stamps])
    is_padded = has_hours & (seconds % 60 == 0)
    is_late = seconds >= DAY_S
    is_early = np.cumsum(is_late) == 0
    if not is_late.any() or (has_hours & ~is_padded & (is_early | is_late)).any():
        return seconds
    return np.where(is_padded & (is_early | is_late), seconds / 60, seconds)


def _seconds(stamp: re.Match[str]) -> float:
    hours = int(stamp["h"] or 0)
    if stamp["half"]:
        hours = hours % 12 + (12 if stamp["half"].lower() == "pm" else 0)
    return hours * 3600 + int(stamp["m"]) * 60 + float(stamp["s"].replace(",", "."))


def _offset_s(stamp: re.Match[str]) -> int | None:
    if stamp["sign"]:
        minutes = int(stamp["zone_h"]) * 60 + int(stamp["zone_m"] or 0)
        return minutes * (60 if stamp["sign"] == "+" else -60)
    return ZONES[stamp["zone"]] * 3600 if stamp["zone"] in ZONES else None
