"""FIT ingest against a fitdecode loop, per core: `python -m benchmarks.fit_ingest WORKSPACE`."""

import argparse
import gzip
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fitdecode
import pyarrow.parquet as pq

from paceline.ingest.step import ingest
from paceline.workspace import Workspace

FIELDS = ("timestamp", "power", "heart_rate", "cadence", "speed", "distance", "altitude")


def fitdecode_records(path: Path) -> int:
    """The plain way: every record's readings into a list. It writes nothing."""
    with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
        rows = [
            [frame.get_value(field, fallback=None) for field in FIELDS]
            for frame in fitdecode.FitReader(file)
            if isinstance(frame, fitdecode.FitDataMessage) and frame.name == "record"
        ]
    return len(rows)


def ingest_cpu_s(files: list[Path]) -> tuple[float, int]:
    """The whole step, from listing the folder to the catalogue, in this process's CPU time."""
    with tempfile.TemporaryDirectory() as root, ThreadPoolExecutor(1) as executor:
        folder = Path(root, "rides", "rider")
        folder.mkdir(parents=True)
        for number, path in enumerate(files):
            shutil.copyfile(path, folder / f"{number}-{path.name}")
        workspace = Workspace.at(Path(root))
        started = time.process_time()
        ingest(workspace, executor)
        spent = time.process_time() - started
        records = pq.read_table(workspace.tables / "files.parquet")["records"].to_pylist()
    return spent, sum(filter(None, records))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path, help="a workspace that holds FIT rides")
    parser.add_argument("--files", type=int, default=20, help="how many, evenly spread")
    arguments = parser.parse_args()
    paths = sorted((arguments.workspace / "rides").rglob("*"))
    paths = [path for path in paths if path.name.lower().endswith((".fit", ".fit.gz"))]
    if not paths:
        parser.error(f"{arguments.workspace} has no FIT files under rides/")
    files = paths[:: max(1, len(paths) // arguments.files)][: arguments.files]

    ingest_cpu_s(files[:1])  # imports are paid once per process, and left out on both sides
    fast_s, records = ingest_cpu_s(files)
    started = time.process_time()
    plain_records = sum(map(fitdecode_records, files))
    plain_s = time.process_time() - started
    if records != plain_records:
        raise SystemExit(f"Ingest read {records:,} records and fitdecode {plain_records:,}.")
    print(f"FIT ingest: {len(files)} files, {records:,} records")
    print(f"  fitdecode loop  {plain_s:6.2f} CPU s  {records / plain_s:9,.0f} records a second")
    print(f"  ingest          {fast_s:6.2f} CPU s  {records / fast_s:9,.0f} records a second")
    print(f"  {plain_s / fast_s:.0f} times as fast")


if __name__ == "__main__":
    main()
