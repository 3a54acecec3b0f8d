"""Small workspaces for tests: writing rides, running commands, reading tables."""

import shlex
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import numpy as np

from flows.cli import main
from flows.run import running
from flows.steps import STEPS
from paceline.demo.fit import encode_fit
from paceline.warehouse import reading
from paceline.workspace import Workspace

JUNE = datetime(2024, 6, 1, 9, tzinfo=UTC)
PACELINE = [sys.executable, "-m", "flows.cli"]


def write_ride(root, name, started_at=JUNE, *, indoor=False, **columns):
    path = root / "rides" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_fit(started_at, columns or steady(200), indoor=indoor))
    return path


def write_days(root, rider, days, power_w=200, seconds=3000):
    """A steady ride on each of the first days of June."""
    for day in range(days):
        write_ride(root, f"{rider}/{day}.fit", JUNE + timedelta(day), **steady(power_w, seconds))
    return root


def steady(power_w, seconds=1500):
    return {"power_w": np.full(seconds, float(power_w)), "speed_m_s": np.full(seconds, 9.0)}


def run(root, *steps):
    for step in steps or ("ingest", "transform"):
        assert main([*shlex.split(step), "-w", str(root)]) == 0
    return root


def run_together(root, *steps):
    """In one draft, as a refresh does, but without Prefect."""
    with running(Workspace.at(root), "refresh") as together:
        for name in steps:
            together.perform(name, STEPS[name])
    return root


def start(root, *arguments, **options):
    """The command as a process of its own, at the head of a process group."""
    return subprocess.Popen(
        [*PACELINE, *arguments, "-w", str(root)], start_new_session=True, **options
    )


def copy_of(root, destination):
    return shutil.copytree(root, destination, symlinks=True)


def query(root, sql, *parameters):
    with reading(Workspace.at(root)) as connection:
        return connection.execute(sql, parameters).fetchall()


def contents(root, schemas=("staging", "intermediate", "marts", "scores", "reporting")):
    """Every table and view: its columns, and its rows as a count and a hash."""
    with reading(Workspace.at(root)) as connection:
        tables = connection.execute(
            "select table_schema || '.' || table_name, "
            "list(column_name || ' ' || data_type order by ordinal_position) "
            "from information_schema.columns where table_schema in ? group by all",
            [list(schemas)],
        ).fetchall()
        return {
            table: (
                columns,
                connection.execute(f"select count(*), sum(hash(t)) from {table} t").fetchone(),
            )
            for table, columns in tables
        }
