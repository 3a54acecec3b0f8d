"""Scratch workspaces made from a squad, which is only read."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import pandas as pd


def copy_squad(squad: Path, folder: Path, copies: int = 1, riders: Sequence[str] = ()) -> Path:
    """Copies after the first go under other rider keys, with their own races and weights."""
    riders = riders or [path.name for path in (squad / "rides").iterdir()]
    suffixes = ["", *(f"-{number}" for number in range(1, copies))]
    for rider in riders:
        for suffix in suffixes:
            _copy_files(squad / "rides" / rider, folder / "rides" / (rider + suffix))
    _copy_files(squad / "routes", folder / "routes")
    for name in ("races.csv", "measurements.csv"):
        table = pd.read_csv(squad / name, dtype=str)
        table = table[table.rider.isin(riders)]
        tables = [table.assign(rider=table.rider + suffix) for suffix in suffixes]
        pd.concat(tables).to_csv(folder / name, index=False)
    return folder


def _copy_files(source: Path, destination: Path) -> None:
    destination.mkdir(parents=True)
    for file in source.iterdir():
        shutil.copyfile(file, destination / file.name)
