import numpy as np
import pandas as pd
import pytest

from ml.plans.training_effect import doses_of, fit_effect
from paceline.settings import Settings

SETTINGS = Settings()
CAMP = np.array([14, 0, 0, 0])


def seasons(seed, benefit_pct, races=14, riders=6, camp_share=0.5, whole_team=False):
    """Teammates share each race's luck, which is as large as their own."""
    rng = np.random.default_rng(seed)
    race = np.repeat(np.arange(races), riders)
    lots = rng.random(races)[race] if whole_team else rng.random(len(race))
    return pd.DataFrame(
        {
            "race_id": race,
            "rider": np.tile(np.arange(riders), races),
            "race_start_date": pd.Timestamp("2023-01-01") + pd.to_timedelta(35 * race, "D"),
            "prior_fitness": 80.0,
            "home_altitude_days": 0.0,
            "altitude_days": 14.0 * (lots < camp_share),
            "training_load": rng.normal(2400, 300, len(race)),
            "last_week_load": rng.normal(450, 80, len(race)),
            "hard_h": rng.uniform(2, 6, len(race)),
            "gain_pct": benefit_pct * (lots < camp_share)
            + rng.normal(0, 2, races)[race]
            + rng.normal(0, 2, len(race)),
        }
    )


def differences(count, **season):
    return np.array(
        [fit_effect(seasons(n, **season), SETTINGS).difference(CAMP) for n in range(count)]
    ).T


def test_a_planted_benefit_is_recovered():
    estimates, reaches = differences(30, benefit_pct=3)
    assert estimates.mean() == pytest.approx(0.03, abs=0.003)
    assert (estimates > reaches).mean() >= 0.9


@pytest.mark.parametrize("whole_team", [False, True])
def test_none_is_claimed_more_often_than_the_interval_allows(whole_team):
    estimates, reaches = differences(100, benefit_pct=0, whole_team=whole_team)
    assert (abs(estimates) > reaches).mean() <= 0.07


def test_a_team_that_never_camped_is_told_that_a_camp_is_unknown():
    past = seasons(0, 0, camp_share=0)
    effect = fit_effect(past, SETTINGS)
    estimate, reach = effect.difference(CAMP)
    usual = doses_of(past, SETTINGS).mean()

    assert estimate == pytest.approx(0) and reach > 0.05
    assert effect.unseen(usual) == []
    assert effect.unseen(usual + CAMP) == ["days at altitude"]


def test_three_races_are_no_evidence():
    effect = fit_effect(seasons(0, 10, races=3), SETTINGS)
    assert not effect.has_evidence and effect.difference(CAMP)[0] == 0
