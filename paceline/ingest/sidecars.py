"""An export's index, which knows the sport of files that do not say it themselves.

An index is read into a listing, wherever it lies: in an archive or unpacked. `notes` then says
what the listing means for the files beside it.
"""

import csv
import json
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from paceline.ingest.delimited import rows, to_text
from paceline.ingest.recording import Kind, Recording
from paceline.ingest.sports import Sport, sport_named

STRAVA, OPENDATA = "strava_index", "opendata_index"
STRAVA_TYPE_COLUMN = 3  # its headings are translated, but the first four have never moved
QUARTER_HOUR_S = 900
ZONE_OFFSETS_S = range(-12 * 3600, 14 * 3600 + 1, QUARTER_HOUR_S)


@dataclass(frozen=True)
class Note:
    sport: Sport | None
    utc_offset_s: int | None = None


def read_index(name: str, data: bytes) -> Recording | None:
    """None unless this is an index that can be read. The rides do not depend on one."""
    try:
        if name.lower() == "activities.csv" and (listing := _strava(data)):
            return _index(STRAVA, "Strava's list of activities", listing)
        if name.lower().endswith(".json") and b'"RIDES"' in data[:4096]:
            rides = json.loads(to_text(data) or "", strict=False)["RIDES"]
            listing = [[str(ride["date"]), str(ride.get("sport", ""))] for ride in rides]
            return _index(OPENDATA, "GoldenCheetah's list of activities", listing)
    except (ValueError, KeyError, TypeError, csv.Error):
        reason = "A damaged list of activities. The files beside it are read without it."
        return Recording("index", Kind.NOT_ACTIVITY, reason=reason)
    return None


def _index(format: str, title: str, listing: list[list[str]]) -> Recording:
    reason = f"{title}, read for their sports."
    return Recording(format, Kind.NOT_ACTIVITY, reason=reason, listing=listing)


def _strava(data: bytes) -> list[list[str]]:
    return [
        [cell, row[STRAVA_TYPE_COLUMN]]
        for row in rows(to_text(data) or "", ",")
        for cell in row[STRAVA_TYPE_COLUMN + 1 :]
        if cell.startswith("activities/")
    ]


def notes(
    format: str, listing: list[list[str]], named_starts: dict[str, datetime | None]
) -> dict[str, Note]:
    """By the name, relative to the index, of each file in `named_starts` that it lists."""
    if format == STRAVA:
        sports = {name.removesuffix(".gz"): label for name, label in listing}
        return {
            name: Note(sport_named(sports[name.removesuffix(".gz")]))
            for name in named_starts
            if name.removesuffix(".gz") in sports
        }
    return _opendata_notes(listing, named_starts)


def _opendata_notes(
    listing: list[list[str]], named_starts: dict[str, datetime | None]
) -> dict[str, Note]:
    """The index has UTC starts and the names local ones, so they differ by a zone's offset."""
    labels = {}
    for start, label in listing:
        try:
            labels[datetime.strptime(start, "%Y/%m/%d %H:%M:%S UTC").replace(tzinfo=UTC)] = label
        except ValueError:
            continue
    by_second = {int(start.timestamp()): label for start, label in labels.items()}
    local_s = {
        name: int(start.replace(tzinfo=UTC).timestamp())
        for name, start in named_starts.items()
        if start
    }
    candidates = {
        name: [offset for offset in ZONE_OFFSETS_S if start - offset in by_second]
        for name, start in local_s.items()
    }
    usual = Counter(offset for offsets in candidates.values() for offset in offsets)
    chosen = {
        name: max(found, key=usual.__getitem__) for name, found in candidates.items() if found
    }
    return {
        name: Note(sport_named(by_second[local_s[name] - offset]), offset)
        for name, offset in chosen.items()
    }
