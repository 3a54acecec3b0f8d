"""One at a time. The system frees a lock when its holder dies, so none goes stale."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from paceline.errors import PacelineError
from paceline.workspace import Workspace


@contextmanager
def only_one(workspace: Workspace, role: str = "writer") -> Iterator[None]:
    workspace.derived.mkdir(exist_ok=True)
    lock = FileLock(workspace.derived / f"{role}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise PacelineError(
            f"Another {role} is already running in {workspace.root}. "
            "One runs at a time: try again when it has finished."
        ) from None
    try:
        yield
    finally:
        lock.release()
