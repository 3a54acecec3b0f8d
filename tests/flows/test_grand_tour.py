"""A simulated Grand Tour beside a second programme, refreshed on a moving clock.

Each rider's power on each stage is its own, so a score shows which ride it was made against.
PACELINE_EVERY_DAY=1 refreshes on every day, and not only where something happens.
"""

import os
from datetime import UTC, date, datetime, time, timedelta

import pytest

from paceline import history
from tests.workspaces import query, run_together, steady, write_ride

pytestmark = pytest.mark.slow

START = date(2024, 7, 1)
RIDERS = ("ana", "bo", "cy", "di", "ed")
# The day of each stage, around a split day and two rest days.
STAGES = dict(
    zip(
        ["1", "2", "3", "4", "5a", "5b", *map(str, range(6, 21))],
        [0, 1, 2, 3, 4, 4, 5, 6, 7, *range(9, 15), *range(16, 22)],
        strict=True,
    )
)
CUP_DAYS = (6, 7, 8)
ABANDON, LATE_UPLOAD = ("cy", "3"), ("di", "4")
SUBSTITUTION, CORRECTION, RENAMING = -1, 4, 12
EVENTFUL = (-2, 3, CORRECTION, RENAMING, 21)


def power_w(rider, day, stage=""):
    return 260 + 30 * RIDERS.index(rider) + day + 0.5 * (stage == "5b")


def ride(root, rider, day, watts, seconds=3000, hour=11):
    started_at = datetime.combine(START + timedelta(day), time(hour), UTC)
    write_ride(root, f"{rider}/{day}-{hour}.fit", started_at, **steady(watts, seconds))


def type_tables(root, today):
    """At first the Cup, whose days have no names, and the Tour from stage 6 are a day late."""
    late, name = today < CORRECTION, "Grand Tour" if today >= RENAMING else "Tour"
    races = [
        f"{START + timedelta(day + (late and day > 4))},{name},{stage},{stage == '5b'},"
        f"{9 if stage == '5b' else 27}"
        for stage, day in STAGES.items()
    ] + [f"{START + timedelta(day + late)},Cup,,,27" for day in CUP_DAYS]
    (root / "races.csv").write_text("\n".join(["date,race,stage,time_trial,distance_km", *races]))
    bo, di = ("dns", "starter") if today >= SUBSTITUTION else ("starter", "reserve")
    cy = "dnf,Stage 3" if today >= RENAMING else ","
    (root / "starters.csv").write_text(
        f"race,rider,status,stage\n{name},ana,,\n{name},bo,{bo},\n{name},cy,{cy}\n"
        f"{name},di,{di},\nCup,ed,,\n"
    )


def upload(root, today):
    if today in CUP_DAYS:
        ride(root, "ed", today, power_w("ed", today))
    if today == STAGES[ABANDON[1]] + 1:
        ride(root, "cy", today, 120, 1500)
    for stage, day in STAGES.items():
        for rider in ("ana", "cy", "di"):
            if day + 2 * ((rider, stage) == LATE_UPLOAD) != today:
                continue
            if (rider, stage) == ABANDON:
                ride(root, rider, day, 200, 1200)
            elif rider != "cy" or day < STAGES[ABANDON[1]]:
                seconds, hour = (1000, 16) if stage == "5b" else (3000, 11)
                ride(root, rider, day, power_w(rider, day, stage), seconds, hour)


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """The workspace at the end, and each eventful evening's coming days and listed items."""
    root, evenings = tmp_path_factory.mktemp("tour"), {}
    for rider in RIDERS:
        for day in range(-8, -1, 2):
            ride(root, rider, day, power_w(rider, day) - 30)
    with pytest.MonkeyPatch.context() as patch:
        for today in range(EVENTFUL[0], EVENTFUL[-1] + 1):
            upload(root, today)
            type_tables(root, today)
            if today not in EVENTFUL and not os.environ.get("PACELINE_EVERY_DAY"):
                continue
            evening = datetime.combine(START + timedelta(today), time(20), UTC)
            patch.setattr(history, "now", lambda evening=evening: evening)
            run_together(root, "ingest", "transform", "forecast")
            coming = query(root, "select rider, count(*) from scores.forecast_notes group by 1")
            listed = query(root, "select rider, code from marts.data_issues")
            evenings[today] = dict(coming), sorted(listed)
    return root, evenings


def test_21_rows_and_a_start_list_give_every_starter_a_forecast(season):
    assert season[1][-2] == ({"ana": 21, "bo": 21, "cy": 21, "ed": 3}, [])


def test_an_abandon_ends_the_forecasts_and_a_late_file_is_waited_for(season):
    coming, listed = season[1][3]
    assert coming == {"ana": 17, "di": 18, "ed": 3}
    assert listed == [("cy", "race_ride_short")]
    assert season[1][RENAMING][1] == []


def test_every_issued_forecast_is_scored_against_its_own_stage_or_not_at_all(season):
    issued = query(
        season[0],
        "select rider, stage, race_date - ?, as_of_date - ?, actual_w "
        "from scores.issued_forecasts where duration_s = 300",
        START,
        START,
    )
    scored = set()
    for rider, stage, typed_day, as_of_day, actual_w in issued:
        day = STAGES[stage] if stage else typed_day - (as_of_day < CORRECTION)
        if rider == "bo" or (rider == "cy" and day >= STAGES[ABANDON[1]]):
            assert actual_w is None
        else:
            assert actual_w == pytest.approx(power_w(rider, day, stage), abs=0.51), (rider, stage)
            scored.add((rider, stage or day))
    assert len(scored) >= 21 + 2 + 17 + 3
    assert query(season[0], "from reporting.history_issues") == []


def test_a_renamed_rider_is_said_to_be_lost_until_riders_csv_joins_them(season):
    root, scored = season[0], "select count(actual_w) from scores.issued_forecasts"
    before = query(root, scored)
    (root / "rides/ed").rename(root / "rides/edward")
    (root / "starters.csv").write_text(
        (root / "starters.csv").read_text().replace(",ed,", ",edward,")
    )
    run_together(root, "ingest", "transform", "forecast")
    assert query(root, "select source_file from reporting.site_data_issues") == [("history/ed",)]

    (root / "riders.csv").write_text("rider,formerly\nedward,ed\n")
    run_together(root, "ingest", "transform", "forecast")
    assert query(root, "from reporting.site_data_issues") == []
    assert query(root, scored) == before
