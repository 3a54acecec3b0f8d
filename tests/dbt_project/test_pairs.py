"""Pairs and courses, against answers worked out from the simulator's own records."""

from datetime import UTC, datetime

import numpy as np
import pytest

from tests.workspaces import copy_of, query, run, write_ride

pytestmark = pytest.mark.slow


def test_pairs_and_weights_equal_a_plain_loop(simulated_squad):
    workspace, truth = simulated_squad
    rides = truth.rides[~truth.rides.fault.isin(["no power", "dead meter"])]
    expected = {}
    for race in truth.races:
        for rider in race.starters:
            nearness = {
                ride.source_file: 31 - (race.stages[0].day - ride.day).days
                for ride in rides[rides.rider == rider].itertuples()
                if 1 <= (race.stages[0].day - ride.day).days <= 30
            }
            for stage in race.stages:
                total = sum(nearness.values())
                expected |= {(stage.day, file): share / total for file, share in nearness.items()}

    pairs = query(
        workspace.root,
        "select race_date, source_file, weight from marts.training_race_pairs "
        "inner join marts.race_days using (race_day_id) "
        "inner join marts.rides on training_race_pairs.ride_id = rides.ride_id",
    )
    assert len(expected) > 300
    assert {(day, file): weight for day, file, weight in pairs} == pytest.approx(expected)


def test_every_attribute_of_table_1_is_filled_somewhere(simulated_squad):
    [counts] = query(
        simulated_squad[0].root, "select count(columns(*)) from marts.training_race_pairs"
    )
    assert len(counts) > 48 and min(counts) > 0


def test_a_stage_measures_the_same_from_its_route_file_and_from_its_ride(simulated_squad, tmp_path):
    workspace, truth = simulated_squad
    root = copy_of(workspace.root, tmp_path / "team")
    race = truth.races[-1]
    stage, rider = race.stages[1], race.starters[0]
    distance_m = np.arange(0, stage.course.distance_m[-1], 9.0)
    write_ride(
        root,
        f"{rider}/stage.fit",
        datetime(stage.day.year, stage.day.month, stage.day.day, 10, tzinfo=UTC),
        distance_m=distance_m,
        altitude_m=np.interp(distance_m, stage.course.distance_m, stage.course.altitude_m),
    )
    measures = (
        "select demand, biggest_climb_m, key_altitude_m, courses.reference_s, high_altitude_km, "
        "courses.elevation_gain_m from {} as courses inner join marts.race_days using ({}) "
        "where race_date = ? and rider = ? and duration_s = 1800"
    )
    run(root)
    [planned], [ridden] = (
        query(root, measures.format(*courses), stage.day, rider)
        for courses in [
            ("marts.race_courses", "race_day_id"),
            ("intermediate.int_ride_courses", "ride_id"),
        ]
    )
    assert ridden == pytest.approx(planned, rel=0.02)
