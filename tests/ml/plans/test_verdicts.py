import numpy as np
import pandas as pd
import pytest

from ml.plans.scenarios import USUAL, Outcome
from ml.plans.training_effect import TrainingEffect, doses_of
from ml.plans.verdicts import judge
from paceline.settings import Settings

RACE = {"rider": "ana", "race_start_date": pd.Timestamp("2024-07-01")}
HABIT = {"race_id": 1, "prior_fitness": 80, "home_altitude_days": 0, "ride_h": 60, "hard_h": 4}
RIDE = {"recorded_s": 9000, "intensity": 0.7, "mean_altitude_m": 100, "is_ftp_provisional": False}
# Days at altitude and load.
PLANS = {USUAL: (0, 2400), "camp": (10, 2400), "rest": (0, 1800), "summer": (30, 2400)}


@pytest.fixture(scope="module")
def judged():
    """A day at altitude is worth 0.3% ± 0.05%. The effect of load is unsure."""
    doses = pd.DataFrame(
        {"plan": plan, "altitude_days": days, "training_load": load, "last_week_load": 400}
        | RACE
        | HABIT
        for plan, (days, load) in PLANS.items()
    )
    seen = pd.concat([doses_of(doses[:3], Settings())] * 4)
    effect = TrainingEffect(
        np.array([0.003, 0.04, 0, 0]), [np.diag([5e-4, 0.05, 0, 0]) ** 2], 12, seen
    )
    rides = pd.DataFrame([RIDE | RACE | {"plan": "camp"}])
    return judge(Outcome(doses, rides), effect, rides, Settings())


def test_only_a_difference_beyond_its_interval_is_claimed(judged):
    plans = judged.set_index("plan")
    assert plans.verdict.to_dict() == {
        "camp": "higher",
        "rest": "within the noise",
        "summer": "higher",
    }
    assert plans.is_out_of_range.to_dict() == {"camp": False, "rest": False, "summer": True}
    # e^(0.03 ± 2.201 × 0.005), with Student's t on 11 degrees of freedom.
    assert plans.statement["camp"] == (
        "About 3.0% higher than with training as usual (95% interval +1.9% to +4.2%)."
    )
