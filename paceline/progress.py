"""How far a long step has come. It shows in a terminal, and stays out of logs."""

import sys
from typing import Any

from tqdm import tqdm


def progress(doing: str, unit: str, total: int) -> "tqdm[Any]":
    # The process's own stream, since dbt's output is captured.
    return tqdm(
        desc=doing, unit=unit, total=total, file=sys.__stderr__, disable=None, delay=2, leave=False
    )
