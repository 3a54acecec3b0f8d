"""Rides as CSV: a time column, and readings under their usual names and units."""

import csv
import math
import re
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pyarrow as pa
import pyarrow.csv

from paceline.ingest.buffers import to_floats
from paceline.ingest.delimited import Header, find_header, rows, to_text
from paceline.ingest.formats.csv_clock import DAY_S, Times, from_numbers, from_texts
from paceline.ingest.formats.csv_columns import MILE_M, CsvColumn, recognise
from paceline.ingest.recording import Clock, Floats, Kind, Recording, UnreadableError, check_length
from paceline.settings.ingest import IngestSettings

TIME_COLUMNS = {"time", "elapsed", "date"}
SUMMARY_COLUMNS = re.compile(r"activity|workout|title|\bavg|average|filename", re.I)
Cells = Floats | list[str]


def read_csv(data: bytes, start: datetime | None, limits: IngestSettings) -> Recording:
    """`start` is the local time in the file's name, which dates a ride that counts seconds."""
    text = to_text(data) or ""
    if text.startswith("Type,Local Number,Message"):
        raise UnreadableError(
            "A FitCSVTool dump of a FIT file's messages. Put the FIT file itself in its place."
        )
    header = find_header(text, lambda names: len(recognise(names)))
    columns = recognise(header.names) if header else {}
    if not header or not columns.keys() - TIME_COLUMNS:
        return _not_a_ride("It has no columns of time and power, heart rate or distance.")
    if not columns.keys() & {"time", "elapsed"} and any(map(SUMMARY_COLUMNS.search, header.names)):
        return _not_a_ride("A list of activities, not the records of one.")

    body = text[header.end :]
    check_length(max(body.count("\n"), body.count("\r")) - 1, limits)
    body, damage = _whole_rows(body, header)
    cells = _cells(body, header, [column for found in columns.values() for column in found])
    times = _times(columns, cells)
    if times is None:
        if "power_w" in columns and "date" not in columns:
            raise UnreadableError(
                "It has power but no time. Name its time column `secs` or `time`."
            )
        return _not_a_ride("It has no time column.")
    steps = np.diff(times.seconds[np.isfinite(times.seconds)])
    if len(steps) and np.mean(np.abs(steps) > 300) > 0.5:
        return _not_a_ride("Its rows are minutes or days apart: a summary, not a recording.")
    times = _dated(times, start)

    readings = {"clock_s": times.seconds}
    for reading in columns.keys() - TIME_COLUMNS:
        readings[reading] = _reading(reading, columns[reading], cells)
    unitless = {reading for reading, found in columns.items() if found[0].scale is None}
    return Recording(
        "csv",
        Kind.RIDE,
        _with_implied_units(readings, unitless),
        clock=times.clock,
        utc_offset_s=times.utc_offset_s,
        damage=damage,
    )


def _not_a_ride(reason: str) -> Recording:
    return Recording("csv", Kind.NOT_ACTIVITY, reason=reason)


def _whole_rows(body: str, header: Header) -> tuple[str, str | None]:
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


def _cells(body: str, header: Header, columns: list[CsvColumn]) -> dict[int, Cells]:
    """Plain numbers are parsed by Arrow. Anything else takes the slow and forgiving way."""
    names = [str(column.position) for column in columns]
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
        cells: dict[int, list[str]] = {column.position: [] for column in columns}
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


def _numbers(cells: Cells) -> Floats:
    if not isinstance(cells, list):
        return cells
    # Readings start small, so a thousands comma always comes with other evidence of itself.
    has_comma = [cell for cell in cells if "," in cell]
    groups_by_comma = all(_GROUPED.fullmatch(cell.strip()) for cell in has_comma) and (
        any("." in cell for cell in cells) or len(has_comma) * 2 < len(cells)
    )
    return np.array([_number(cell, groups_by_comma) for cell in cells], dtype=np.float64)


_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_NOISE = str.maketrans({"−": "-", " ": None, "\xa0": None, "\u202f": None, "'": None, "’": None})


def _number(cell: str, groups_by_comma: bool) -> float:
    if groups_by_comma:
        cell = cell.replace(",", "")
    elif "," in cell:
        cell = cell.replace(".", "").replace(",", ".")
    try:
        return float(cell.translate(_NOISE))
    except ValueError:
        return math.nan


def _times(columns: dict[str, list[CsvColumn]], cells: dict[int, Cells]) -> Times | None:
    """Of the columns that tell the time, the one that also tells the date."""
    days = cells[columns["date"][0].position] if "date" in columns else None
    found = []
    for column in [*columns.get("time", []), *columns.get("elapsed", []), *columns.get("date", [])]:
        values = cells[column.position]
        if isinstance(values, list) and sum(":" in cell for cell in values[:20]) > 0:
            times = from_texts(values)
            if times.is_time_of_day and isinstance(days, list) and days is not values:
                times = from_texts([f"{day} {at}" for day, at in zip(days, values, strict=True)])
        elif values is days:
            continue
        else:
            times = from_numbers(_numbers(values), column.scale)
        if times.clock == Clock.LOCAL and "utc" in column.heading.lower():
            times = replace(times, clock=Clock.UTC)
        if np.isfinite(times.seconds).any() or not len(values):
            found.append(times)
    return min(found, key=lambda times: list(Clock).index(times.clock), default=None)


def _dated(times: Times, start: datetime | None) -> Times:
    if times.clock != Clock.ELAPSED or start is None:
        return times
    origin_s = start.replace(tzinfo=UTC).timestamp()
    if times.is_time_of_day:
        origin_s -= origin_s % DAY_S
    return Times(times.seconds + origin_s, Clock.LOCAL)


def _reading(reading: str, columns: list[CsvColumn], cells: dict[int, Cells]) -> Floats:
    """The first of its columns that is not empty."""
    for column in columns:
        values = _numbers(cells[column.position])
        if not np.isnan(values).all():
            break
    if column.scale is None and reading in ("latitude", "longitude"):
        is_semicircles = np.mean(np.abs(values) > 360) > np.mean(np.abs(values) <= 360) / 100
        return values * 180 / 2**31 if is_semicircles else values
    return values * column.scale if column.scale else values


def _with_implied_units(readings: dict[str, Floats], unitless: set[str]) -> dict[str, Floats]:
    """A bare `distance` or `speed` is in whichever unit makes it a bicycle's."""
    with np.errstate(all="ignore"):
        pace = np.diff(readings.get("distance_m", readings["clock_s"] * np.nan)) / np.diff(
            readings["clock_s"]
        )
    pace = pace[np.isfinite(pace) & (pace > 0)] if unitless & {"distance_m", "speed_m_s"} else []
    typical_m_s = float(np.median(pace)) if len(pace) else None
    if typical_m_s and "distance_m" in unitless and typical_m_s < 0.15:
        readings["distance_m"], typical_m_s = readings["distance_m"] * 1000, typical_m_s * 1000
    if "speed_m_s" in unitless and (speeds := readings["speed_m_s"])[speeds > 0].size:
        typical = float(np.median(speeds[speeds > 0]))
        expected = typical_m_s or (typical / 3.6 if typical > 15 else typical)
        scales = (1, 1 / 3.6, MILE_M / 3600)
        scale = min(scales, key=lambda scale: abs(typical * scale - expected))
        readings["speed_m_s"] = speeds * scale
    return readings
