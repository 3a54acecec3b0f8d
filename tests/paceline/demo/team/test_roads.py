import numpy as np
import pytest

from paceline.demo.season import CAMP, HOME
from paceline.demo.team.roads import stage_road, training_loop


@pytest.mark.parametrize(
    ("kind", "gain_m"), [("flat", (600, 1900)), ("hilly", (1500, 3200)), ("mountain", (2500, 4600))]
)
def test_stages_have_a_professional_length_and_rideable_grades(kind, gain_m):
    for seed in range(3):
        road = stage_road(np.random.default_rng(seed), kind)
        assert 140_000 <= road.distance_m[-1] <= 200_000
        assert gain_m[0] < road.gain_m < gain_m[1]
        assert np.abs(road.grade).max() < 0.18


def test_a_mountain_is_no_triangle():
    road = stage_road(np.random.default_rng(0), "mountain")
    for climb in road.climbs[:-1]:
        marks = np.arange(0, climb.length_m, 1000)
        summit_m = climb.foot_m + climb.length_m
        up, down = (
            np.interp(summit_m + side * marks, road.distance_m, road.altitude_m) for side in (-1, 1)
        )
        assert np.ptp(np.diff(up)) > 30
        assert np.abs(up - down).max() > 80


@pytest.mark.parametrize("base", [HOME, CAMP])
def test_a_training_loop_ends_where_it_began(base):
    loop = training_loop(base, 100, True, 0)
    assert loop.altitude_m[[0, -1]] == pytest.approx(base.altitude_m, abs=5)
    assert loop.latitude[[0, -1]] == pytest.approx(base.latitude)
