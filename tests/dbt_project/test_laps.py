"""Finding laps, from FIT files through the SQL. Each track is drawn here, with known laps."""

from datetime import UTC, datetime

import numpy as np
import pandas as pd
import pytest

from flows.cli import main
from paceline.demo.courses import METRES_PER_DEGREE, Course
from paceline.demo.fit import encode_fit
from paceline.warehouse import reading
from paceline.workspace import Workspace

pytestmark = pytest.mark.slow

SPEED_M_S = 10
# Corners in metres, as east + north j. Each route has a patch of the map to itself.
SQUARE = [0, 1000, 1000 + 1000j, 1000j, 0]
HAIRPINS = [9000, 9500, 9500 + 40j, 9000 + 40j, 9000 + 80j, 9500 + 80j, 9500 + 120j, 9000 + 120j]
OUT_AND_BACK = [20000, 21500, 20000]
EIGHT = [30000, 30000 + 600j, 30600 + 600j, 30600, 29400, 29400 - 600j, 30000 - 600j, 30000]
ROUTES = {"square": SQUARE, "hairpins": HAIRPINS, "out-and-back": OUT_AND_BACK, "eight": EIGHT}


def along(corners, step_m=SPEED_M_S):
    distance = np.append(0, np.abs(np.diff(corners)).cumsum())
    return np.interp(np.arange(0, distance[-1] + 1, step_m), distance, np.array(corners, complex))


def degrees(track):
    return (
        -35 + track.imag / METRES_PER_DEGREE,
        -70 + track.real / METRES_PER_DEGREE / np.cos(np.radians(35)),
    )


def changed(track, start, end, value):
    return np.concatenate([track[:start], np.broadcast_to(value, end - start), track[end:]])


def waiting(track, at, seconds):
    return np.insert(track, at, np.full(seconds, track[at]))


def noisy(track, deviation_m):
    return track + np.random.default_rng(0).normal(0, deviation_m, (len(track), 2)) @ [1, 1j]


LOST = complex(np.nan, np.nan)
ONCE = along([-305, *SQUARE, -300j])
LAP = (31, 400)
# By rider: the position each second, the (start, duration) of each lap, and which seconds the
# device recorded if not all.
RIDES = {
    "once": (ONCE, [LAP]),
    "three-in-a-row": (along([-305, *SQUARE * 3, -300j]), [LAP, (431, 400), (831, 400)]),
    "from-line-to-line": (along(SQUARE)[1:-1], [(0, 398)]),
    "joins-halfway": (along([*SQUARE[2:], *SQUARE, *SQUARE[:3]]), [(200, 400)]),
    "backwards": (along(SQUARE[::-1] * 2), []),
    "gives-up": (ONCE[:400], []),
    "cuts-a-corner": (along([-305, 0, 600, 1000 + 400j, *SQUARE[2:], -300j]), []),
    "makes-a-detour": (along([-305, 0, 500, 500 - 300j, 500, *SQUARE[1:], -300j]), []),
    "parallel-road": (ONCE + 90 + 90j, []),
    "false-start": (along([-305, 200, -200, *SQUARE, -300j]), [(111, 400)]),
    "noisy-gps": (noisy(ONCE, 8), [LAP]),
    "gps-spike": (changed(ONCE, 200, 201, 3000j), [LAP]),
    "tunnel-round-a-corner": (changed(ONCE, 105, 160, LOST), [LAP]),
    "frozen-in-a-tunnel": (changed(ONCE, 105, 160, ONCE[104]), [LAP]),
    "no-signal-at-the-line": (changed(ONCE, 15, 50, LOST), [LAP]),
    "long-blackout": (changed(ONCE, 100, 300, LOST), []),
    "smart-recording": (ONCE, [LAP], np.arange(0, len(ONCE), 7)),
    "traffic-light": (waiting(ONCE, 200, 20), [(31, 420)]),
    "cafe": (noisy(waiting(ONCE, 200, 600), 2), [(31, 1000)]),
    "auto-pause": (waiting(ONCE, 200, 600), [(31, 1000)], np.r_[:201, 800 : len(ONCE) + 600]),
    "rests-at-both-ends": (waiting(waiting(ONCE, 433, 300), 29, 300), [(331, 400)]),
    "climbs-twice": (along(HAIRPINS + HAIRPINS[::-1] + HAIRPINS), [(0, 212), (424, 212)]),
    "there-and-back": (along([19700, 21500, 19700]), [(30, 300)]),
    "turns-early": (along([19700, 21100, 19700]), []),
    "figure-of-eight": (along(EIGHT * 2), [(0, 480), (480, 480)]),
}


def write_ride(folder, track, _laps, recorded=slice(None)):
    latitude, longitude = degrees(track)
    columns = {
        "second": np.arange(len(track)),
        "latitude": latitude,
        "longitude": longitude,
        "power_w": np.full(len(track), 200),
    }
    folder.mkdir(parents=True)
    start = datetime(2025, 5, 1, 12, tzinfo=UTC)
    data = encode_fit(start, {name: values[recorded] for name, values in columns.items()})
    (folder / "ride.fit").write_bytes(data)


def built(folder):
    for step in ("ingest", "transform"):
        assert main([step, "-w", str(folder)]) == 0
    return Workspace.at(folder)


def rows(workspace, query):
    with reading(workspace) as connection:
        return connection.sql(query).df()


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn")
    (folder / "routes").mkdir()
    for name, corners in ROUTES.items():
        points = along(corners, 20)
        course = Course(*degrees(points), altitude_m=np.arange(len(points)) / 2)
        (folder / "routes" / f"{name}.gpx").write_text(course.gpx(name))
    for rider, ride in RIDES.items():
        write_ride(folder / "rides" / rider, *ride)
    return built(folder)


@pytest.fixture(scope="module")
def laps(drawn):
    return rows(drawn, "from marts.laps order by start_s")


@pytest.mark.parametrize("rider", RIDES)
def test_every_whole_pass_is_found_and_nothing_else(laps, rider):
    found = laps[laps.rider == rider][["start_s", "elapsed_s"]].to_numpy().ravel()
    assert found == pytest.approx(np.ravel(RIDES[rider][1]), abs=3)


def test_only_long_stops_are_marked(laps):
    assert set(laps[laps.has_long_stop].rider) == {"cafe", "auto-pause"}


def test_sections_add_up_to_the_lap_and_show_where_time_was_lost(drawn, laps):
    sections = rows(drawn, "from marts.lap_sections")
    totals = sections.groupby("lap_id").elapsed_s.sum()[laps.lap_id]
    assert totals.to_numpy() == pytest.approx(laps.elapsed_s, abs=1)
    losses = sections.query("rider == 'traffic-light' and gain_s < -2")
    assert losses[["from_km", "to_km", "gain_s"]].to_numpy().ravel() == pytest.approx(
        [1.6, 1.8, -20], abs=0.1
    )


def test_the_simulated_squads_laps_are_found_to_the_second_or_two(simulated_squad):
    workspace, truth = simulated_squad
    found = rows(workspace, "from marts.laps order by rider, started_at")
    planted = truth.laps.sort_values(["rider", "started_at"], ignore_index=True)
    assert len(found) == len(planted) > 10
    assert (found.started_at - planted.started_at).abs().max() <= pd.Timedelta(seconds=3)
    assert found.elapsed_s.to_numpy() == pytest.approx(planted.elapsed_s, abs=3)


def test_real_passes_are_found(shared, tmp_path):
    expected = pd.read_csv(shared / "expected" / "laps.csv", parse_dates=["started_at"])
    routes = [path.relative_to(shared / "squad") for path in shared.glob("squad/routes/*")]
    for name in {*expected.source_file, *routes}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((shared / "squad" / name).read_bytes())
    found = rows(built(tmp_path), "select route, rider, started_at as found_at from marts.laps")
    pairs = expected.merge(found, on=["route", "rider"])
    close = (pairs.started_at - pairs.found_at).abs() <= pd.Timedelta(seconds=15)
    assert close.sum() >= 0.95 * len(expected)
