"""What commands cost, each run as a process of its own."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Cost:
    wall_s: float
    cpu_s: float
    peak_gb: float
    """Of all the command's processes together."""

    def __add__(self, later: "Cost") -> "Cost":
        peak_gb = max(self.peak_gb, later.peak_gb)
        return Cost(self.wall_s + later.wall_s, self.cpu_s + later.cpu_s, peak_gb)

    def __str__(self) -> str:
        return f"{self.wall_s:6.1f} s, {self.cpu_s:6.1f} CPU s, {self.peak_gb:.2f} GB"


def measure(folder: Path, *commands: str) -> Cost:
    costs = [measure_python(["-m", "flows.cli", name, "-w", str(folder)]) for name in commands]
    return sum(costs[1:], costs[0])


def measure_python(arguments: Sequence[str], environment: Mapping[str, str] | None = None) -> Cost:
    before, started, peak = os.times(), time.monotonic(), 0
    command = [sys.executable, "-P", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        while process.poll() is None:
            peak = max(peak, _resident_bytes())
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
    if process.returncode:
        sys.exit(f"`{' '.join(arguments)}` failed")
    after = os.times()
    cpu_s = after.children_user + after.children_system
    cpu_s -= before.children_user + before.children_system
    return Cost(time.monotonic() - started, cpu_s, peak / 1e9)


def _resident_bytes() -> int:
    total = 0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += child.memory_info().rss
    return total
