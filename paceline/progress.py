"""How far a long step has come. It shows in a terminal, and stays out of logs."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(doing: str, unit: str, total: int, items: Iterable[Any] | None = None) -> "tqdm[Any]":
    # The process's own stream, since dbt's output is captured.
    return tqdm(
        items, doing, total, unit=unit, file=sys.__stderr__, disable=None, delay=2, leave=False
    )
