"""The one way to skip a step: its inputs are as they were when it last succeeded."""

import hashlib
from collections.abc import Callable
from typing import Protocol


class Stamp(Protocol):
    """Where a fingerprint is kept: a file or a row, published together with what it vouches for."""

    def exists(self) -> bool: ...
    def read_text(self) -> str: ...
    def write_text(self, fingerprint: str, /) -> object: ...


def digest(*inputs: object) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]


def unless_done(stamp: Stamp, inputs: object, work: Callable[[], object], *, force: bool) -> bool:
    """Whether it worked. Inputs are read first, so the next run takes an edit made meanwhile."""
    fingerprint = digest(inputs)
    if not force and stamp.exists() and stamp.read_text() == fingerprint:
        return False
    work()
    stamp.write_text(fingerprint)
    return True
