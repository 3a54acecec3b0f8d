import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.laps.ranking import pareto_fronts, rank_styles, scoring, why_slower
from paceline.settings.laps import LapsSettings

# Table 1 of the paper, with the orders of its Tables 2 and 3.
PAPER = {
    "A": (
        [9.70, 10.90, 8.52, 8.75, 7.16, 7.86, 12.02, 9.78],
        [148.44, 152.84, 133.01, 161.09, 143.40, 105.58, 158.44, 113.31],
        [192.26, 232.71, 147.41, 169.20, 142.85, 125.65, 200.62, 174.11],
    ),
    "B": (
        [9.09, 8.99, 10.19, 7.89, 11.58, 7.01, 10.95, 8.84],
        [144.58, 125.67, 112.50, 110.63, 170.44, 143.44, 148.42, 162.86],
        [173.61, 163.67, 180.83, 124.17, 252.31, 145.35, 220.39, 175.63],
    ),
}


def centroids(configuration):
    speed, heart_rate, power = PAPER[configuration]
    return pd.DataFrame({"speed_kmh": speed, "heart_rate_bpm": heart_rate, "power_w": power})


def peeled_fronts(costs):
    fronts, left = {}, set(range(len(costs)))
    while left:
        beaten = {
            loser
            for loser in left
            for winner in left
            if all(costs[winner] <= costs[loser]) and any(costs[winner] < costs[loser])
        }
        fronts |= dict.fromkeys(left - beaten, max(fronts.values(), default=0) + 1)
        left = beaten
    return [fronts[row] for row in range(len(costs))]


@pytest.mark.parametrize(
    ("configuration", "best_first", "fronts"),
    [
        ("A", [1, 6, 7, 0, 5, 2, 3, 4], [{0, 1, 5, 6, 7}, {2, 3}, {4}]),
        ("B", [4, 6, 2, 1, 0, 3, 7, 5], [{2, 3, 4, 6}, {0, 1, 7}, {5}]),
    ],
)
def test_the_papers_centroids_give_its_published_order(configuration, best_first, fronts):
    ranking = rank_styles(centroids(configuration), LapsSettings())
    assert list(ranking.sort_values("rank").index) == best_first
    assert [set(front.index) for _, front in ranking.groupby("pareto_front")] == fronts


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 4)] * 3), min_size=1, max_size=12), st.integers(1, 3))
def test_fronts_match_brute_force_with_ties_and_fewer_channels(rows, channels):
    costs = np.array(rows, dtype=float)[:, :channels]
    assert list(pareto_fronts(costs)) == peeled_fronts(costs)


def test_the_weights_are_settings():
    speed_only = LapsSettings(lap_heart_rate_weight=0, lap_power_weight=0)
    ranking = rank_styles(centroids("A"), speed_only)
    assert list(ranking.sort_values("rank").index) == [6, 1, 7, 0, 3, 2, 5, 4]


def test_the_score_is_said_to_reward_only_what_the_route_has():
    assert "rewards speed and power." in scoring(["speed_kmh", "power_w"], LapsSettings())
    assert "heart" not in scoring(["speed_kmh", "power_w"], LapsSettings())
    assert "a low heart rate" in scoring(["speed_kmh", "heart_rate_bpm"], LapsSettings())


def test_a_slower_style_that_ranks_first_says_why():
    centroids = pd.DataFrame({"speed_kmh": [30, 32], "power_w": [250, 200]})
    times_s, names = pd.Series([640, 600]), pd.Series(["Alone", "Drafting"])
    assert why_slower(centroids, times_s, names, LapsSettings()) == (
        "It is 40 s slower than “Drafting”, and ranks first for its higher power "
        "(250 against 200 W)."
    )
    assert why_slower(centroids, times_s, names, LapsSettings(lap_speed_weight=1)) is None
