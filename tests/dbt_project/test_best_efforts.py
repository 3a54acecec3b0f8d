"""The SQL against a brute-force reading of the definitions."""

from datetime import timedelta
from fractions import Fraction

import numpy as np
import pytest

from tests.workspaces import JUNE, query, run

pytestmark = pytest.mark.slow

DURATIONS, RANKS, CLEARANCE_S = [7, 60, 300], 3, 120


def random_ride(rng):
    """Records with ties (few levels, long plateaus), repeats, dropouts, spikes and pauses."""
    count = rng.integers(5, 900)
    levels = rng.choice([0, 100, 200, 200, 350, 1700], count)
    power = np.repeat(levels, rng.choice([1, 1, 3, 90], count))[:count].astype(object)
    power[rng.random(count) < 0.01] = 4000
    for start in rng.integers(0, count, 3):
        power[start : start + rng.choice([1, 10, 11])] = None
    power[rng.integers(count)] = 250
    steps = rng.choice([1, 0, 2, 11, 12, 200], count, p=[0.95, 0.01, 0.02, 0.008, 0.008, 0.004])
    return list(zip(np.cumsum(steps) - steps[0], power, strict=True))


def grid(records):
    readings = {}
    for second, power in records:
        if power is not None and power <= 2500:
            readings.setdefault(second, []).append(power)
    watts, before = [0] * (records[-1][0] + 1), -1
    for second in sorted(readings):
        first = before + 1 if second - before - 1 <= 10 else second
        for at in range(first, second + 1):
            watts[at] = round(Fraction(sum(readings[second]), len(readings[second])) * 1000)
        before = second
    return watts


def best_efforts(milliwatts, duration):
    windows = [
        (-sum(milliwatts[s : s + duration]), s) for s in range(len(milliwatts) - duration + 1)
    ]
    taken = []
    for work, start in sorted(windows):
        if len(taken) < RANKS and all(abs(start - s) >= duration + CLEARANCE_S for _, s in taken):
            taken.append((-work / 1000 / duration, start))
    return taken


def test_best_efforts_equal_brute_force_with_gaps_and_ties(tmp_path):
    rng, expected = np.random.default_rng(2), {}
    (tmp_path / "rides/ana").mkdir(parents=True)
    (tmp_path / "paceline.toml").write_text(
        f"effort_durations_s = {DURATIONS}\neffort_ranks = {RANKS}\nbatch_records = 30000\n"
    )
    # No human rides like this.
    (tmp_path / "overrides.csv").write_text("source_file,action\nrides/ana,trust_power\n")
    for day in range(150):
        name, records = f"rides/ana/{JUNE + timedelta(day):%Y_%m_%d_%H_%M_%S}.csv", random_ride(rng)
        rows = [f"{s},{s / 125},{'' if p is None else p},,,\n" for s, p in records]
        (tmp_path / name).write_text("secs,km,power,hr,cad,alt\n" + "".join(rows))
        for duration in DURATIONS:
            for rank, (power, start) in enumerate(best_efforts(grid(records), duration), 1):
                expected[name, duration, rank] = (pytest.approx(power, abs=1e-3), start)

    found = query(
        run(tmp_path),
        "select source_file, duration_s, effort_rank, power_w, start_s "
        "from marts.best_efforts join marts.rides using (ride_id)",
    )
    assert len(expected) > 800
    assert {row[:3]: row[3:] for row in found} == expected
