from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from ml.forecast import folds
from ml.forecast.paper import linear, trees
from ml.forecast.paper.pairs import Sample, over_pairs
from tests.ml.forecast.planted import fitter, planted


@pytest.fixture(scope="module")
def fold():
    evidence = planted(days=150)
    days = folds.outcomes(evidence.days)
    return next(folds.by_seed(evidence, days, 1))


def sample_of(attributes, power_w):
    return Sample(attributes, power_w, np.ones(len(power_w)), np.arange(len(power_w)), 0)


def test_a_forecast_is_the_weighted_sum_of_the_predictions_over_its_pairs(fold):
    answers = over_pairs(lambda sample, asked: asked.mmp1_5min_w.to_numpy(), fold)
    for race_day_id, power_w in zip(fold.targets.race_day_id, answers.power_w, strict=True):
        pairs = fold.pairs[fold.pairs.race_day_id == race_day_id]
        assert power_w == pytest.approx(
            np.average(pairs.mmp1_5min_w, weights=31 - pairs.days_before)
        )


def test_the_hybrid_is_a_mountain_xgboost_and_a_general_catboost(fold, monkeypatch):
    def days_seen(offset):
        return lambda sample, asked: np.full(len(asked), offset + sample.weight.sum())

    monkeypatch.setattr(trees, "xgboost", days_seen(200))
    monkeypatch.setattr(trees, "catboost", days_seen(300))
    train = fold.train[fold.train.duration_s == 300]
    expected = np.where(fold.targets.is_mountain, 200 + train.is_mountain.sum(), 300 + len(train))
    assert trees.hybrid(fold).power_w.to_numpy() == pytest.approx(expected)


def test_stepwise_drops_the_stand_in_that_forward_selection_keeps():
    a, b, blur, noise = np.random.default_rng(3).normal(size=(4, 300))
    attributes = pd.DataFrame({"a": a, "b": b, "stand_in": a + b + 0.6 * blur})
    sample = sample_of(attributes, 300 + 10 * (a + b) + noise)
    assert set(linear.select_attributes(sample, may_remove=False)) == {"stand_in", "a", "b"}
    assert set(linear.select_attributes(sample, may_remove=True)) == {"a", "b"}


@pytest.mark.parametrize(
    ("regression", "formula"),
    [
        (linear.plain, lambda race, work: 200 + race + 0.1 * work),
        (linear.interactions, lambda race, work: 200 + race * work / 1000),
        (linear.semi_log, lambda race, work: 200 * np.exp(work / 2000)),
        (linear.log, lambda race, work: 40 * work**0.3),
    ],
)
def test_each_regression_fits_its_own_form_exactly(regression, formula):
    rng = np.random.default_rng(0)
    rows = pd.DataFrame({"race_km": rng.uniform(20, 200, 60), "work": rng.uniform(500, 3000, 60)})
    power_w = formula(rows.race_km, rows.work).to_numpy()
    predicted = regression(sample_of(rows[:50], power_w[:50]), rows[50:])
    assert predicted == pytest.approx(power_w[50:], rel=1e-4)


def test_other_targets_are_answered_from_the_kept_trees_as_from_new_ones(fold, monkeypatch):
    memory, fewer = {}, replace(fold, targets=fold.targets[6:].reset_index(drop=True))
    expected = fitter(memory).run([("paper", fold)]).power_w[6:].to_list()
    monkeypatch.delattr("xgboost.train")
    monkeypatch.setattr("catboost.CatBoostRegressor.fit", None)
    assert fitter(memory).run([("paper", fewer)]).power_w.to_list() == expected
