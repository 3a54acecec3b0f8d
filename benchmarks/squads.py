"""Scratch workspaces made from a squad, which is only read, and rides kept back for a night."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pandas as pd


def copy_squad(squad: Path, folder: Path, riders: Sequence[str] = ()) -> Path:
    riders = riders or [path.name for path in (squad / "rides").iterdir()]
    for rider in riders:
        _copy_files(squad / "rides" / rider, folder / "rides" / rider)
    _copy_files(squad / "routes", folder / "routes")
    for name in ("races.csv", "measurements.csv"):
        table = pd.read_csv(squad / name, dtype=str)
        table[table.rider.isin(riders)].to_csv(folder / name, index=False)
    return folder


def _copy_files(source: Path, destination: Path) -> None:
    destination.mkdir(parents=True)
    for file in source.iterdir():
        shutil.copyfile(file, destination / file.name)


def hold_back(folder: Path, rides: Sequence[Path]) -> list[Callable[[], object]]:
    """Takes the rides out of the workspace. Each of the functions puts one back."""
    (held := folder / "held").mkdir(exist_ok=True)
    return [partial(ride.rename(held / str(n)).rename, ride) for n, ride in enumerate(rides)]


def latest_rides(folder: Path, count: int) -> list[Path]:
    """Of simulated FIT rides, which are named for their start. The oldest comes first."""
    return sorted(folder.glob("rides/*/*.fit"), key=lambda ride: ride.name)[-count:]
