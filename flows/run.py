"""One run of a writing command: its lock, its draft of the warehouse and its record."""

import errno
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from flows.run_record import RunRecord, StepRecord
from flows.workers import workers
from paceline import fingerprints
from paceline.draft import Draft, drafting
from paceline.errors import PacelineError
from paceline.job import Job
from paceline.lock import only_one
from paceline.warehouse import connect
from paceline.workspace import Workspace


@dataclass
class Run:
    workspace: Workspace
    record: RunRecord
    full: bool
    _open_draft: ExitStack = field(default_factory=ExitStack)
    _draft: Draft | None = None

    @property
    def draft(self) -> Draft:
        """Made on first use, and shared by all steps until it is published."""
        if self._draft is None:
            self._draft = self._open_draft.enter_context(drafting(self.workspace))
        return self._draft

    def publish(self) -> None:
        self._open_draft.close()
        for note in self._draft.notes if self._draft else []:
            print(note)
        self._draft = None

    def write(
        self,
        name: str,
        work: Callable[[Job], str],
        inputs: Callable[[Job], object] | None = None,
        force: bool = False,
    ) -> str:
        """Do `work` in the draft, unless its `inputs` are as it last left them."""
        if name != "transform" and not self._has_marts():
            raise PacelineError("There are no marts yet. Run `paceline refresh`.")
        with workers(self.workspace.settings) as executor:
            job = Job(self.workspace, self.draft.database, executor, self.full)
            if inputs and not (force or self.full):
                current = fingerprints.combined(inputs(job))
                with job.connect() as connection:
                    if fingerprints.last(connection, name) == current:
                        return "nothing changed"
            summary = work(job)
            self.draft.is_changed = True
            if inputs:
                current = fingerprints.combined(inputs(job))
                with job.connect() as connection:
                    fingerprints.keep(connection, name, current)
        return summary

    def _has_marts(self) -> bool:
        with connect(self.workspace, self.draft.database) as connection:
            return bool(connection.execute("from meta.models limit 1").fetchall())

    def perform(self, name: str, step: Callable[["Run"], str]) -> None:
        started = time.monotonic()
        summary = step(self)
        seconds = round(time.monotonic() - started, 1)
        self.record.steps.append(StepRecord(name=name, seconds=seconds, summary=summary))
        print(f"{name} ({seconds} s): {summary}", flush=True)


@contextmanager
def running(workspace: Workspace, command: str, *, full: bool = False) -> Iterator[Run]:
    record = RunRecord(command=command)
    try:
        with _full_disk_explained(), only_one(workspace):
            run = Run(workspace, record, full)
            with run._open_draft:
                yield run
                run.publish()
    except BaseException as error:
        record.error = str(error) or type(error).__name__
        raise
    finally:
        record.save(workspace)


@contextmanager
def _full_disk_explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        # DuckDB, dbt and Arrow pass on the system's words, not its code.
        if is_full or "No space left on device" in str(error):
            raise PacelineError(
                "The disk is full. The last good warehouse and site are untouched. "
                "Free some space and run again."
            ) from error
        raise
