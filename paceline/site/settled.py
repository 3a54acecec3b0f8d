"""Knowing, without opening the warehouse, that every site is as a report would leave it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

import duckdb
from pydantic import BaseModel, ValidationError

from paceline.fingerprint import digest
from paceline.folders import write_file
from paceline.site import doors, roster
from paceline.warehouse import file_state
from paceline.workspace import Workspace

CLOCKS = """
select rider, arg_max(epoch(local_start) - epoch(started_at), (started_at, ride_id))
from marts.rides group by rider
"""


class Settled(BaseModel):
    offsets_s: list[float]
    fingerprint: str


def clocks(connection: duckdb.DuckDBPyConnection) -> dict[str, float]:
    """How far each rider is ahead of UTC. `reporting.morning` goes by one of these clocks."""
    return {rider: offset_s or 0 for rider, offset_s in connection.execute(CLOCKS).fetchall()}


def dates(now: datetime, offsets_s: Iterable[float]) -> list[date]:
    """All that the sources know of the time: the date in UTC, and on these clocks."""
    return [(now + timedelta(seconds=offset_s)).date() for offset_s in (0, *offsets_s)]


def is_settled(workspace: Workspace, inputs: object, now: datetime) -> bool:
    with suppress(FileNotFoundError, ValidationError):
        last = Settled.model_validate_json(_stamp(workspace).read_bytes())
        return last.fingerprint == _fingerprint(workspace, inputs, dates(now, last.offsets_s))
    return False


def settle(workspace: Workspace, inputs: object, now: datetime, offsets_s: list[float]) -> None:
    fingerprint = _fingerprint(workspace, inputs, dates(now, offsets_s))
    settled = Settled(offsets_s=offsets_s, fingerprint=fingerprint)
    write_file(_stamp(workspace), settled.model_dump_json().encode())


def _stamp(workspace: Workspace) -> Path:
    return workspace.derived / "sites" / "settled.json"


def _fingerprint(workspace: Workspace, inputs: object, today: list[date]) -> str:
    sites = [workspace.site, *sorted(roster.rider_sites(workspace).glob("*"))]
    homes = [(site.name, file_state(site / "index.html")) for site in sites]
    return digest(inputs, today, homes, list(doors.existing(workspace)))
