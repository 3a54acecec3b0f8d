"""Ingest and transform against a plain script: `python -m benchmarks.plain_script SQUAD`.

The script reads the squad's FIT riders with fitdecode and takes the same best efforts with
pandas, on all cores as Paceline does.
"""

import gzip
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import fitdecode
import pandas as pd

from benchmarks import best_efforts as best_efforts_model
from benchmarks.measure import measure
from benchmarks.squads import copy_squad
from paceline.settings.thresholds import default_thresholds

DURATIONS_S = default_thresholds()["effort_durations_s"]


def best_efforts(path: Path) -> list[float]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        rows = [
            (frame.get_value("timestamp", fallback=None), frame.get_value("power", fallback=None))
            for frame in fitdecode.FitReader(file)
            if isinstance(frame, fitdecode.FitDataMessage) and frame.name == "record"
        ]
    records = pd.DataFrame(rows, columns=["time", "power"]).astype({"power": float}).dropna()
    records = records[records.power <= 2500].sort_values("time")
    efforts = []
    for _, ride in records.groupby((records.time.diff() >= pd.Timedelta(hours=4)).cumsum()):
        power = ride.set_index("time").power.resample("1s").mean().reset_index(drop=True)
        gap_s = power.isna().groupby(power.notna().cumsum()).transform("sum")
        power = power.fillna(power.bfill().where(gap_s <= 10, 0))
        for duration_s in DURATIONS_S:
            means = power.rolling(duration_s).mean().dropna()
            for _rank in range(2):
                if len(means):
                    efforts.append(means.max())
                    means = means[abs(means.index - means.idxmax()) >= duration_s + 120]
    return efforts


def plain_s(files: list[Path]) -> float:
    started = time.monotonic()
    with ProcessPoolExecutor() as pool:
        if not sum(map(len, pool.map(best_efforts, files))):
            sys.exit("The plain script found no efforts.")
    return time.monotonic() - started


def compare(squad: Path) -> None:
    files = sorted(squad.glob("rides/*/*.fit.gz"))
    with TemporaryDirectory() as scratch:
        folder = copy_squad(squad, Path(scratch), riders=sorted({f.parent.name for f in files}))
        cost = measure(folder, "ingest", "transform")
        best_efforts_model.compare(folder)
    seconds = plain_s(files)
    print(f"FIT riders: {len(files)} files")
    print(f"  fitdecode and pandas  {seconds:6.1f} s\n  ingest and transform  {cost}")
    print(f"  {seconds / cost.wall_s:.1f} times as fast")


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
