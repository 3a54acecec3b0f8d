import numpy as np
import pandas as pd
import pytest

from ml.forecast import record

SLICE = {"model": "default", "slice": "all", "label": "All"}


def test_the_bootstrap_counts_races_not_their_rows_and_needs_five():
    by_race = np.random.default_rng(0).uniform(0, 10, 50)
    races = pd.DataFrame({"versus_last5_pct": by_race, "outcomes": 30} | SLICE)
    [row] = record.intervals(races).itertuples()

    assert (row.high_pct + row.low_pct) / 2 == pytest.approx(by_race.mean(), rel=0.02)
    assert (row.high_pct - row.low_pct) / 2 == pytest.approx(
        1.96 * by_race.std() / 50**0.5, rel=0.1
    )
    assert record.intervals(races[:4]).empty


def test_six_minutes_are_forecast_but_not_scored():
    forecasts = pd.DataFrame({"duration_s": [300, 360, 600]})
    assert list(record.with_scoring(forecasts).is_scored) == [True, False, True]
