import numpy as np
import pandas as pd

from ml.laps.route import RouteLaps


def test_a_sensors_short_silence_is_bridged_and_never_read_as_zero():
    steps = pd.DataFrame({"lap_id": 1, "heart_rate_bpm": [np.nan, 140, np.nan, 150]})
    channels = pd.DataFrame(index=["heart_rate_bpm"])
    route = RouteLaps("hill", "A", "", channels, pd.DataFrame(index=[1]), steps)
    assert route.series[0].ravel().tolist() == [140, 140, 145, 150]
