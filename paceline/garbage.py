"""Python's collector, set for processes that import large libraries and soon end."""

import atexit
import gc


def collect_seldom() -> None:
    """Its pauses would take a third of the imports' time, and most of that of the exit."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
