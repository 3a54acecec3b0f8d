"""A full build and one new ride, on a squad and on ten: `python -m benchmarks.scale SQUAD`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import best_efforts
from benchmarks.measure import Cost, measure
from benchmarks.squads import copy_squad


def full_build(folder: Path, one_ride_target: float) -> Cost:
    """Holds back the latest FIT file by name, and then adds it."""
    newest = max(folder.glob("rides/*/*.fit.gz"), key=lambda path: path.name)
    held_back = newest.rename(folder / newest.name)
    ingest, transform = measure(folder, "ingest"), measure(folder, "transform")
    full = ingest + transform
    held_back.rename(newest)
    one_ride = measure(folder, "ingest", "transform")
    print(f"  ingest     {ingest}\n  transform  {transform}\n  one ride   {one_ride}")
    share = one_ride.wall_s / full.wall_s
    print(f"  one ride costs {share:.3f} of the full build (target {one_ride_target})", flush=True)
    return full


def compare(squad: Path) -> None:
    with TemporaryDirectory() as scratch:
        print("The squad")
        folder = copy_squad(squad, Path(scratch, "one"))
        one = full_build(folder, 0.25)
        best_efforts.compare(folder)

        print("Ten copies of the squad")
        folder = copy_squad(squad, Path(scratch, "ten"), copies=10)
        ten = full_build(folder, 0.05)
        print(f"  {ten.wall_s / one.wall_s:.1f} times the squad's time (target 11)")
        for step in ("forecast", "laps", "report"):
            print(f"  {step:9}  {measure(folder, step)}", flush=True)


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
