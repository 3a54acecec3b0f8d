from datetime import date

import numpy as np
import pandas as pd
import pytest

from ml.plans import recording
from ml.plans.squad import Squad
from paceline.ingest.plans.notation import Effort
from paceline.ingest.plans.reading import PlannedRide

DAY = date(2024, 6, 1)
LEFT_AT_2000_M = 0.88


def squad(seconds=None):
    """Ana lives at sea level, and has an FTP of 300 W and one outdoor ride."""
    ride = {"ride_id": 1, "rider": "ana", "min_altitude_m": 0, "is_indoor": False}
    ftp = {"rider": "ana", "day": pd.Timestamp(DAY), "ftp_w": 300}
    altitudes = pd.DataFrame({"altitude_m": [0, 2000], "sea_level_share": [1, LEFT_AT_2000_M]})
    return Squad(DAY, pd.DataFrame([ride]), pd.DataFrame([ftp]), None, altitudes, lambda _: seconds)


def test_a_described_ride_holds_its_efforts_and_its_climbing():
    efforts = (Effort(600, 400, is_watts=True),) * 3
    ride = PlannedRide("ana", DAY, 7200, 0.6, efforts, climbing_m=1000)
    samples = recording.described(ride, squad())

    is_effort = (samples.power_w == 400).astype(int)
    assert (len(samples), is_effort.sum(), (is_effort.diff() == 1).sum()) == (7200, 1800, 3)
    assert samples.power_w[0] == pytest.approx(180)
    assert samples.altitude_m.diff().clip(lower=0).sum() == pytest.approx(1000, abs=2)


def test_the_same_intensity_is_fewer_watts_at_altitude():
    ride = PlannedRide("ana", DAY, 600, 1.0, altitude_m=2000)
    assert recording.described(ride, squad()).power_w[0] == pytest.approx(300 * LEFT_AT_2000_M)


def test_a_past_ride_moves_to_the_planned_altitude_or_stays_as_it_was():
    seconds = pd.DataFrame({"power_w": [200.0, 250.0], "altitude_m": [np.nan, 0.0]})
    high = recording.repeated(
        PlannedRide("ana", DAY, 2, altitude_m=2000, like=1), 1, squad(seconds)
    )
    same = recording.repeated(PlannedRide("ana", DAY, 2, like=1), 1, squad(seconds))

    assert list(high.altitude_m) == [2000, 2000]
    assert list(high.power_w / LEFT_AT_2000_M) == pytest.approx([200, 250])
    assert list(same.power_w) == [200, 250]
