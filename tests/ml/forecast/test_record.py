import numpy as np
import pandas as pd
import pytest

from ml.forecast import record


def test_the_record_by_hand_leaves_six_minutes_out_of_the_total():
    forecasts = pd.DataFrame(
        [(1, 300, 330, 300), (1, 360, 600, 300), (1, 600, 200, 250), (2, 300, 400, 400)],
        columns=["race_day_id", "duration_s", "power_w", "actual_w"],
    )
    forecasts = forecasts.assign(model="default", rider="ana", race_id=1, is_time_trial=False)
    forecasts = forecasts.assign(low_w=forecasts.power_w - 40, high_w=forecasts.power_w + 40)
    forecasts = forecasts.assign(is_mountain=forecasts.race_day_id == 1, last5_w=forecasts.actual_w)
    table = record.model_record(forecasts).set_index("label")

    assert table.error_pct[["All", "Mountain", "5 min", "6 min"]].tolist() == [10, 15, 5, 100]
    assert table.coverage_pct["All"] == 66.67
    assert table.race_days["ana"] == 2
    assert np.isnan(table.versus_last5_low_pct["All"])


def test_the_bootstrap_counts_races_not_their_rows():
    by_race = np.random.default_rng(0).uniform(0, 10, 50)
    forecasts = pd.DataFrame({"race_id": np.arange(50), "power_w": 100 + by_race, "actual_w": 100})
    forecasts = pd.concat([forecasts] * 30, ignore_index=True)
    mean, low, high = record.difference(forecasts, forecasts.actual_w)

    assert mean == pytest.approx(by_race.mean())
    assert (high - low) / 2 == pytest.approx(1.96 * by_race.std() / np.sqrt(50), rel=0.1)
