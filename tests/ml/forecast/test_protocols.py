from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from ml.forecast import folds
from ml.forecast.models import PAPER_MODELS
from ml.forecast.protocols import Options, run_backtest
from paceline.settings import Settings
from tests.ml.forecast.planted import evidence_of, fitter, planted

SETTINGS = Settings.model_validate({})
FIGURES = ["race_day_id", "duration_s", "model", "power_w", "low_w", "high_w"]


@pytest.fixture(scope="module")
def evidence():
    return planted()


def error_pct(forecasts, column="power_w"):
    return 100 * (forecasts[column] / forecasts.actual_w - 1).abs().mean()


def backtest(evidence, **options):
    return run_backtest(evidence, fitter(), SETTINGS, Options(**options))


@pytest.mark.slow
@pytest.mark.parametrize("horizon", ["race-day", "race-start"])
def test_on_stage_races_default_beats_last5_and_keeps_its_coverage(horizon):
    forecasts = backtest(planted(1, 6, 540), models=["default", "last5"], horizon=horizon)
    own = forecasts[forecasts.model == "default"]
    assert error_pct(own) < 0.75 * error_pct(own, "last5_w")
    assert 75 <= 100 * own.actual_w.between(own.low_w, own.high_w).mean() <= 85


@pytest.mark.slow
def test_at_the_races_start_nothing_of_a_race_that_straddles_two_quarters_is_known(evidence):
    start, second_quarter = pd.Timestamp("2023-06-30"), pd.Timestamp("2023-07-01")
    efforts = evidence.efforts.assign(day=evidence.efforts.day + pd.Timedelta(days=8))
    changed = efforts.assign(power_w=efforts.power_w.mask(efforts.day >= start, 999))

    def race(efforts):
        forecasts = backtest(
            evidence_of(efforts), models=["default", "lasso"], horizon="race-start"
        )
        return forecasts[forecasts.race_start_date == start]

    before, after = race(efforts), race(changed)
    assert (before.race_date >= second_quarter).any()
    pd.testing.assert_frame_equal(before[FIGURES], after[FIGURES])


def test_the_backtest_starts_with_the_first_quarter_that_has_30_days_behind_it():
    evidence = planted(riders=1)
    # A rider has 20 race days by April and 44 by July.
    assert backtest(evidence, models=["last5"]).race_date.min().month == 7
    assert backtest(planted(riders=1, days=100), models=["last5"]).empty


def test_folds_by_race_keep_teammates_together_and_hand_over_no_outcome(evidence):
    days = folds.outcomes(evidence.days)
    splits = list(folds.by_race(evidence, days, pd.Timestamp("2030-01-01"), 5))
    assert sum(len(fold.targets) for fold in splits) == len(days)
    for fold in splits:
        assert set(fold.train.race_id).isdisjoint(fold.targets.race_id)
        assert "actual_w" not in fold.targets


def test_cross_validation_takes_only_races_that_are_long_enough(evidence):
    assert backtest(evidence, models=["last5"], protocol="by-race").empty
    assert len(backtest(evidence, models=["last5"], protocol="by-race", min_race_days=4))


def test_the_open_data_protocol_trains_16_times_on_10_of_26_clusters():
    evidence = planted(riders=1, days=26 * 16)
    splits = list(folds.by_cluster(evidence, folds.outcomes(evidence.days)))
    assert [fold.train.race_id.nunique() for fold in splits] == [10] * 16
    assert all(fold.train.race_date.max() < fold.targets.race_date.min() for fold in splits)


def test_an_individual_model_on_a_subset_learns_from_those_days_alone(evidence):
    options = {"models": ["linear"], "subset": "mountain", "per_rider": True}
    days = evidence.days
    others = (days.rider != "rider-0") | ~days.is_mountain
    spoilt = replace(evidence, days=days.assign(actual_w=days.actual_w.mask(others, 999)))
    before, after = (
        backtest(one, **options).query("rider == 'rider-0'") for one in (evidence, spoilt)
    )
    assert len(before) and before.is_mountain.all()
    assert list(before.power_w) == list(after.power_w)


@pytest.mark.slow
@pytest.mark.parametrize("model", PAPER_MODELS)
def test_each_of_the_papers_models_learns_and_writes_no_file(
    model, evidence, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    forecasts = backtest(evidence, models=[model], protocol="seeds", seeds=1)
    squad_mean_w = forecasts.groupby("duration_s").actual_w.transform("mean")
    assert error_pct(forecasts) < 0.65 * error_pct(forecasts.assign(power_w=squad_mean_w))
    assert list(tmp_path.iterdir()) == []


def test_seeds_change_a_forest_and_the_same_seed_does_not(evidence):
    first, again = (backtest(evidence, models=["forest"], protocol="seeds", seeds=2) for _ in "12")
    assert list(first.power_w) == list(again.power_w)
    assert first.groupby("seed").power_w.mean().nunique() == 2


def test_remembered_answers_are_those_of_a_fresh_fit_until_the_evidence_changes():
    memory = {}
    evidence, options = planted(riders=2, days=200), Options(models=["default"])
    stronger = evidence_of(evidence.efforts.assign(power_w=1.1 * evidence.efforts.power_w))
    fresh = run_backtest(evidence, fitter(memory), SETTINGS, options)

    idle = fitter(memory)
    idle.executor.shutdown()
    pd.testing.assert_frame_equal(run_backtest(evidence, idle, SETTINGS, options), fresh)
    ratios = run_backtest(stronger, fitter(memory), SETTINGS, options).power_w / fresh.power_w
    assert np.allclose(ratios, 1.1, atol=0.01)
