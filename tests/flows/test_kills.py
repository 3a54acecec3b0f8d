"""A refresh killed at any point loses nothing. PACELINE_KILLS=30 makes the longer run."""

import os
import random
import signal
import subprocess
import threading
import time
from datetime import UTC, datetime, timedelta

import duckdb
import pytest

from flows.run_record import RunRecord
from flows.steps import STEPS
from paceline.workspace import Workspace
from tests.workspaces import contents, copy_of, query, run, start, steady, write_ride

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("PACELINE_KILLS", "2"))


class Reader(threading.Thread):
    """Opens the published warehouse and the site over and over, as an analyst and a coach do."""

    def __init__(self, root):
        super().__init__()
        self.root, self.reads, self.faults, self.stop = root, 0, [], threading.Event()

    def run(self):
        while not self.stop.wait(0.2):
            try:
                with duckdb.connect(self.root / "warehouse.duckdb", read_only=True) as connection:
                    connection.execute(f"set file_search_path = '{self.root}'")
                    [(is_whole,)] = connection.execute(
                        "select (select count(*) from intermediate.int_ride_seconds) "
                        "= sum(elapsed_s) from intermediate.int_ride_totals"
                    ).fetchall()
                assert is_whole
                assert "</html>" in (self.root / "site/index.html").read_text()
                self.reads += 1
            except Exception as error:
                self.faults.append(error)


def files(folder):
    return {
        path: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name[0] != "."
    }


def kill_during(root, step, delay_s, whole_group):
    """Each step prints its name when it ends, and so tells when the next begins."""
    refresh = start(root, "refresh", stdout=subprocess.PIPE, text=True)
    names = [name for name in STEPS if name != "sync"]  # which is off
    if step == names[0]:
        lock = root / ".paceline/writer.lock"
        lock.unlink(missing_ok=True)
        while not lock.exists() and refresh.poll() is None:
            time.sleep(0.02)
    else:
        assert any(line.startswith(names[names.index(step) - 1] + " (") for line in refresh.stdout)
    time.sleep(delay_s)
    (os.killpg if whole_group else os.kill)(refresh.pid, signal.SIGKILL)
    refresh.communicate()


def test_kills_lose_nothing_and_the_next_run_recovers(simulated_squad, tmp_path):
    rng, root = random.Random(7), copy_of(simulated_squad[0].root, tmp_path / "team")
    [(last_day,)] = query(root, "from marts.as_of")
    evening = datetime(last_day.year, last_day.month, last_day.day, 17, tzinfo=UTC)

    def drop_ride(number):
        write_ride(
            root,
            f"sim-climber/new-{number}.fit",
            evening - timedelta(number),
            **steady(330 + number, 2400),
        )

    drop_ride(0)
    assert start(root, "refresh").wait() == 0
    seconds = {step.name: step.seconds for step in RunRecord.latest(Workspace.at(root)).steps}
    reader = Reader(root)
    reader.start()
    try:
        steps = ["transform", "report", "forecast", "ingest", "compare-plans", "laps"]
        for number in range(KILLS):
            history = files(root / "history")
            [(rides,)] = query(root, "select count(*) from marts.rides")
            drop_ride(number + 1)
            step = steps[number % len(steps)]
            kill_during(root, step, rng.uniform(0, min(seconds[step], 6)), whole_group=number % 2)
            assert files(root / "history").items() >= history.items()
            assert query(root, "select count(*) >= ? from marts.rides", rides) == [(True,)]
        assert start(root, "refresh").wait() == 0
    finally:
        reader.stop.set()
        reader.join()

    assert reader.faults == []
    assert reader.reads > KILLS
    assert query(root, "select count(*) from marts.rides where source_file like '%new-%'") == [
        (KILLS + 1,)
    ]
    recovered = contents(root)
    assert contents(run(root, "ingest --full", "transform --full", "forecast --full")) == recovered
