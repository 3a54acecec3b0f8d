import pandas as pd

from ml.laps.names import name_styles


def names(**columns):
    laps = pd.DataFrame(columns)
    return list(name_styles(laps, laps.index.to_series()))


def test_a_name_says_what_stands_out():
    assert names(
        speed_kmh=[40, 30, 20],
        heart_rate_bpm=[120, 160, 140],
        power_w=[300, 200, 250],
        finish=[0, -0.2, 0],
    ) == [
        "Fast at a low heart rate",
        "Mid-paced on low power at a high heart rate, fading",
        "Slow",
    ]


def test_a_habit_too_small_to_notice_is_not_named():
    assert names(speed_kmh=[40, 20], unevenness=[0.02, 0.03]) == ["Fast", "Slow"]


def test_twins_are_told_apart():
    twins = names(speed_kmh=[41, 40, 20, 20])
    assert twins[:2] == ["Fast (41.0 km/h)", "Fast (40.0 km/h)"]
    assert len(set(twins)) == 4
