import numpy as np
import pandas as pd

from ml.laps.route import RouteLaps, exclusion_reasons


def test_a_lap_is_left_out_for_every_fault_in_a_channel_that_is_used():
    laps = pd.DataFrame(
        {
            "has_long_stop": [False, True, False],
            "steps": [100, 100, 9],
            "heart_rate_bpm": [140, None, 140],
            "power_w": [200, None, 200],
            "has_grade": [False, False, False],
        }
    )
    assert list(exclusion_reasons(laps, ["speed_m_s", "heart_rate_bpm", "power_w"], 10)) == [
        "",
        "A long stop, no heart rate and no power",
        "Too short to describe",
    ]


def test_a_sensors_short_silence_is_bridged_and_never_read_as_zero():
    steps = pd.DataFrame({"lap_id": 1, "heart_rate_bpm": [np.nan, 140, np.nan, 150]})
    channels = pd.DataFrame(index=["heart_rate_bpm"])
    passes = pd.DataFrame({"reason": [""]}, index=[1])
    route = RouteLaps("hill", "A", "", channels, passes, steps, sections=pd.DataFrame())
    assert route.series[0].ravel().tolist() == [140, 140, 145, 150]
