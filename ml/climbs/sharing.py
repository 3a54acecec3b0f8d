"""Riders' climbs are worked out apart, so many can be shared among workers."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

Result = TypeVar("Result")

FEW_JOBS = 10
"""They are done here, sooner than workers would start."""


def each(
    work: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], executor: Executor | None
) -> list[Result]:
    share_out = executor.map if executor and len(jobs) > FEW_JOBS else map
    return list(share_out(partial(_on_one_thread, work), jobs))


def _on_one_thread(work: Callable[..., Result], job: tuple[Any, ...]) -> Result:
    """Sums then come out the same on any machine."""
    with threadpool_limits(1):
        return work(*job)
