"""The sync step. Every rider's lists come first, then the squad's files, the newest first."""

from dataclasses import dataclass, field
from datetime import datetime

from pydantic import SecretStr

from paceline.errors import PacelineError
from paceline.progress import progress
from paceline.sync import store
from paceline.sync.activities import list_activities
from paceline.sync.events import list_events
from paceline.sync.link import Link
from paceline.sync.rides import Rides
from paceline.sync.service import (
    TRY_LATER,
    PauseError,
    RefusedError,
    RequestError,
    Service,
    StopError,
    connected,
)
from paceline.sync.store import Fetched, Problem
from paceline.sync.wellness import list_wellness
from paceline.workspace import Workspace

LISTS = {"rides": list_activities, "wellness": list_wellness, "calendar": list_events}
NO_ACCESS = (
    "Check the rider's intervals_id in riders.csv, and that the key is that of a coach with whom "
    "the rider shares this."
)


@dataclass
class SyncSummary:
    added: int = 0
    waiting: int = 0
    """Rides left to a later run by a limit."""
    failed: int = 0
    """Rides whose download failed."""
    unavailable: int = 0
    """Activities of which the service has no file to give."""
    problems: list[Problem] = field(default_factory=list)

    @property
    def has_failed(self) -> bool:
        return bool(self.failed) or any(problem.code == "sync_failed" for problem in self.problems)


def sync(
    workspace: Workspace, links: list[Link], key: SecretStr, full: bool = False
) -> SyncSummary:
    try:
        return _sync(workspace, links, key, full)
    except OSError as error:
        raise PacelineError(
            f"Sync stopped: {error}. What it had fetched is kept. Check that the workspace's disk "
            "has room and can be written, then run it again."
        ) from error


def _sync(workspace: Workspace, links: list[Link], key: SecretStr, full: bool) -> SyncSummary:
    store.follow_the_roster(workspace, {link.rider: link.athlete for link in links})
    summary = SyncSummary()
    squad: list[Rides] = []
    try:
        with connected(workspace.settings, key) as service:
            for link in links:
                if link.first <= link.last:
                    squad += _list(service, workspace, link, full, summary)
            _download(service, squad, full, summary)
    except StopError as stop:
        code = "sync_paused" if isinstance(stop, PauseError) else "sync_failed"
        summary.problems.insert(0, Problem(code=code, problem=str(stop), advice=stop.advice))
    finally:
        for rides in squad:
            store.save(rides.folder, rides.fetched)
    store.save_problems(workspace, summary.problems)

    lacks = [activity.lack for rides in squad for activity in rides.fetched.activities]
    summary.waiting, summary.failed = lacks.count("waiting"), lacks.count("failed")
    summary.unavailable = sum(lack in ("strava", "manual", "refused") for lack in lacks)
    return summary


def _list(
    service: Service, workspace: Workspace, link: Link, full: bool, summary: SyncSummary
) -> list[Rides]:
    """The rider's rides, unless they could not be listed."""
    folder = workspace.synced / link.rider
    fetched = store.load(folder) or Fetched(athlete=link.athlete)
    if full:
        fetched.settled_before = None
    for what, update in LISTS.items():
        try:
            update(service, link, fetched)
        except RequestError as error:
            summary.problems.append(
                Problem(
                    rider=link.rider,
                    code="sync_failed",
                    problem=f"Asked for the rider's {what}, intervals.icu {error}.",
                    advice=NO_ACCESS if isinstance(error, RefusedError) else TRY_LATER,
                )
            )
            if update is list_activities:
                return []
        else:
            store.save(folder, fetched)
    return [Rides(folder, fetched)]


def _download(service: Service, squad: list[Rides], full: bool, summary: SyncSummary) -> None:
    queue = [(rides, activity) for rides in squad for activity in rides.wanted(full)]
    # A file that keeps failing waits behind all others.
    queue.sort(key=lambda item: (item[1].failures, datetime.max - item[1].start))
    with progress("Fetching", "ride", len(queue)) as bar:
        for rides, activity in queue:
            summary.added += rides.fetch(service, activity)
            bar.update()
