"""riders, races, measurements and the tables in tables/."""

import zoneinfo
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa

from paceline.ingest.schema import MEASUREMENTS, RACES, RIDERS
from paceline.ingest.typed import cells
from paceline.ingest.typed.table import Column, Row, find_table, read_table
from paceline.ingest.typed.undeclared import read_undeclared
from paceline.ingest.words import closest, fold

RIDER_HEADINGS = ("athlete", "rider key", "rider id", "coureur", "fahrer", "renner", "corredor")
DATE_HEADINGS = ("day", "datum", "fecha", "data")
NEAR_MISS = 0.8


def read_team_tables(root: Path, folders: list[str], routes: list[str]) -> dict[str, pa.Table]:
    """By the path of each one's Parquet file."""
    riders = _riders(root, folders)
    rider = rider_column(riders)
    own = read_undeclared(root / "tables", rider)
    return {f"team/{name}": table for name, table in own.items()} | {
        "riders": pa.Table.from_pylist(riders, RIDERS),
        "races": pa.Table.from_pylist(_races(root, rider, routes), RACES),
        "measurements": pa.Table.from_pylist(_measurements(root, rider), MEASUREMENTS),
    }


def read_rows(root: Path, name: str, columns: Sequence[Column]) -> list[Row]:
    path = find_table(root, name)
    return read_table(path, columns) if path else []


def merged(rows: Iterable[Row], key: Sequence[str]) -> list[dict[str, Any]]:
    """One row per key, in order. Rows may fill each other's gaps, but not disagree."""
    given: dict[tuple[str, ...], dict[str, Row]] = {}
    for row in rows:
        sources = given.setdefault(tuple(str(row[name] or "") for name in key), {})
        for name, value in row.values.items():
            earlier = sources.get(name)
            if earlier is None or earlier[name] is None:
                sources[name] = row
            elif value is not None and _plain(value) != _plain(earlier[name]):
                whose = ", ".join(str(row[part]) for part in key if row[part])
                raise row.error(
                    f"{name} is `{value}`, but row {earlier.number} gives `{earlier[name]}` "
                    f"for the same {whose}. Correct or remove one of them."
                )
    return [{name: row[name] for name, row in given[key].items()} for key in sorted(given)]


def _plain(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _riders(root: Path, folders: list[str]) -> list[dict[str, Any]]:
    columns = [
        Column("rider", required=True, aliases=(*RIDER_HEADINGS, "key", "folder")),
        Column("name", aliases=("full name", "rider name", "naam", "nom", "nombre", "nome")),
        Column(
            "birth_year",
            cells.year,
            aliases=("year of birth", "born", "yob", "date of birth", "birth date", "dob"),
        ),
        Column("pro_since", cells.year, aliases=("professional since", "turned pro")),
        Column("timezone", _timezone, aliases=("tz", "zone")),
    ]
    rows = read_rows(root, "riders", columns)
    by_folded = {fold(folder): folder for folder in folders}
    for row in rows:
        typed = row["rider"]
        if typed not in folders:
            row.values["rider"] = by_folded.get(fold(typed)) or _numbered(typed, folders) or typed
    listed = {row["rider"] for row in rows}
    unlisted = [folder for folder in folders if folder not in listed]
    for row in rows:
        if row["rider"] not in folders and (close := _misspelt(row["rider"], unlisted)):
            raise row.error(
                f"there is no folder rides/{row['rider']}. Did you mean `{close}`? "
                "If this is a new rider, make their folder."
            )
    riders = merged(rows, ["rider"]) + [{"rider": folder} for folder in unlisted]
    return sorted(riders, key=lambda rider: rider["rider"])


def _numbered(typed: str, folders: list[str]) -> str | None:
    """A spreadsheet turns the key 007 into 7."""
    same = [name for name in folders if name.isdigit() and name.lstrip("0") == typed]
    return same[0] if len(same) == 1 else None


def _misspelt(typed: str, folders: list[str]) -> str | None:
    """rider_7 beside rider_1 is another rider, not a slip."""
    letters = fold(typed).rstrip("0123456789")
    others = [name for name in folders if fold(name).rstrip("0123456789") != letters]
    return closest(typed, others, NEAR_MISS)


def rider_column(riders: list[dict[str, Any]]) -> Column:
    fix = "Make the folder rides/<rider>, or add the rider to riders.csv"
    parse_rider = cells.one_of(_spellings(riders), "a known rider", fix)
    return Column("rider", parse_rider, True, (*RIDER_HEADINGS, "rider name"))


def _spellings(riders: list[dict[str, Any]]) -> dict[str, str]:
    """Keys, and names that only one rider has, also with the surname first."""
    owners: dict[str, set[str]] = {}
    for rider in riders:
        words = (rider.get("name") or "").split()
        for turn in range(len(words)):
            owners.setdefault(" ".join(words[turn:] + words[:turn]), set()).add(rider["rider"])
        if rider["rider"].isdigit():
            owners.setdefault(rider["rider"].lstrip("0"), set()).add(rider["rider"])
    keys = {rider["rider"]: rider["rider"] for rider in riders}
    taken = set(map(fold, keys))
    return keys | {
        name: min(owner)
        for name, owner in owners.items()
        if len(owner) == 1 and fold(name) not in taken
    }


def _timezone(cell: str, habits: cells.Habits) -> str:
    return str(_zone_parser()(cell, habits))


@cache
def _zone_parser() -> cells.Parser:
    zones = {zone: zone for zone in zoneinfo.available_timezones()}
    cities = {
        zone.rpartition("/")[2]: zone
        for zone in sorted(zones)
        if zone.count("/") == 1 and "Etc" not in zone
    }
    fix = "Write an IANA name, such as Europe/Paris"
    return cells.one_of(cities | zones, "a time zone", fix)


def _races(root: Path, rider: Column, routes: list[str]) -> list[dict[str, Any]]:
    files = {
        f"{prefix}{route}{suffix}": route
        for route in routes
        for prefix in ("", "routes/")
        for suffix in ("", ".gpx", ".fit", ".tcx")
    }
    columns = [
        rider,
        Column("date", cells.day, True, (*DATE_HEADINGS, "race date")),
        Column("race", required=True, aliases=("race name", "event", "rennen", "wedstrijd")),
        Column("stage", cells.label, aliases=("stage name", "etape", "etappe", "etapa", "tappa")),
        Column("time_trial", cells.flag, aliases=("tt", "is time trial")),
        Column("route", cells.one_of(files, "a file in routes/", "Add it, or empty the cell")),
        Column("distance_km", cells.number(0.1, 999, "km"), aliases=("km", "distanz", "afstand")),
        Column(
            "elevation_gain_m",
            cells.number(0, 30_000, "m"),
            aliases=("elevation", "climbing", "ascent"),
        ),
        Column("max_altitude_m", cells.number(-450, 6000, "m"), aliases=("highest point",)),
    ]
    rows = read_rows(root, "races", columns)
    # One race typed in two cases is still one race, in the spelling that came first.
    spelling: dict[str, str] = {}
    for row in rows:
        row.values["race"] = spelling.setdefault(fold(row["race"]) or row["race"], row["race"])
    _check_one_race_a_day(rows)
    return merged(rows, ["rider", "date", "stage"])


def _check_one_race_a_day(rows: list[Row]) -> None:
    first: dict[tuple[str, object], Row] = {}
    for row in rows:
        other = first.setdefault((row["rider"], row["date"]), row)
        if other["race"] != row["race"] or bool(other["stage"]) != bool(row["stage"]):
            raise row.error(
                f"{row['rider']} already rides `{other['race']}` on {row['date']}, in row "
                f"{other.number}. Remove one; for two stages in a day, give both a stage."
            )


def _measurements(root: Path, rider: Column) -> list[dict[str, Any]]:
    columns = [
        rider,
        Column("date", cells.day, True, DATE_HEADINGS),
        Column(
            "weight_kg",
            cells.number(25, 200, "kg"),
            aliases=("kg", "mass", "body weight", "gewicht", "poids", "peso"),
        ),
        Column("ftp_w", cells.number(40, 700, "W")),
    ]
    return merged(read_rows(root, "measurements", columns), ["rider", "date"])
