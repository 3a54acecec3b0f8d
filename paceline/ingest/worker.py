"""What runs on a worker: one file, or a share of an archive, into samples files and entries."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from paceline.ingest.entries import Entry, describe, unread
from paceline.ingest.recording import Kind, Recording
from paceline.ingest.samples import write_samples
from paceline.ingest.unpack import WHOLE, Share, Unpacker
from paceline.settings.ingest import IngestSettings


@dataclass(frozen=True)
class Task:
    path: str
    source_file: str
    size: int
    share: Share = WHOLE


@dataclass(frozen=True)
class Decoded:
    entries: list[Entry]
    digest: str | None = None
    """Of the file's bytes. An archive's first share works it out for all."""
    is_final: bool = True
    """False for a failure that may pass, which is therefore tried again on the next run."""


def digest(task: Task) -> str | None:
    try:
        with Path(task.path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError:
        return None


def decode(task: Task, samples: Path, limits: IngestSettings) -> Decoded:
    """A failure to write is raised: a full disk is no fault of the file."""
    try:
        file = Path(task.path).open("rb")  # noqa: SIM115
    except OSError as error:
        return passing_failure(task, f"It could not be opened: {error.strerror}.")
    entries = []
    try:
        with file:
            for name, found in Unpacker(limits, samples).read(task.source_file, file, task.share):
                entry = describe(name, found)
                # Also for what only seems to be a run, since an export's index may know better.
                if isinstance(found, Recording) and found.kind == Kind.RIDE:
                    samples_file = write_samples(samples, entry.recording_id, found.columns)
                    entry = entry._replace(samples_file=samples_file)
                entries.append(entry)
    except MemoryError:
        return passing_failure(task, "There was not enough memory to read it.")
    return Decoded(entries, digest(task) if task.share.index == 0 else None)


def passing_failure(task: Task, reason: str) -> Decoded:
    return Decoded([unread(task.source_file, None, reason)], is_final=False)
