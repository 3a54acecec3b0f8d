"""One writer at a time. The system frees the lock when its holder dies, so none goes stale."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from paceline.errors import PacelineError
from paceline.workspace import Workspace


@contextmanager
def writing(workspace: Workspace) -> Iterator[None]:
    workspace.derived.mkdir(exist_ok=True)
    lock = FileLock(workspace.derived / "writer.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise PacelineError(
            f"Another paceline command is already running in {workspace.root}. "
            "One writes at a time: try again when it has finished."
        ) from None
    try:
        yield
    finally:
        lock.release()
