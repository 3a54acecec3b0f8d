import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

from ml.laps.consensus import agreed_styles, choose_count

PLANTED = np.repeat(np.arange(4), 8)


def fits(laps, noise, count=2):
    """Each fit sees the same laps through noise of its own."""
    rng = np.random.default_rng(1)
    views = [laps + rng.normal(0, noise, laps.shape) for _ in range(count)]
    return [cdist(view, view, "sqeuclidean") for view in views]


def test_the_planted_number_is_chosen_though_its_two_halves_are_stable_too():
    centres = np.array([[0, 0], [0, 0.3], [1, 0], [1, 0.3]])
    styles, stability = agreed_styles(fits(centres[PLANTED], 0.02), None, seed=0)
    assert adjusted_rand_score(PLANTED, styles) == 1
    assert stability > 0.9


def test_laps_without_styles_are_unstable_even_when_every_fit_sees_them_alike():
    laps = np.random.default_rng(0).normal(0, 0.1, (40, 16))
    assert agreed_styles(fits(laps, 0), None, seed=0)[1] < 0.7


def test_fits_that_each_find_clear_styles_but_not_the_same_are_unstable():
    [one], [other] = (fits(np.eye(4)[kinds], 0.02, 1) for kinds in (PLANTED, np.arange(32) % 4))
    assert agreed_styles([one, other], 4, seed=0)[1] < 0.1


@pytest.mark.parametrize(("typed", "found"), [(3, 3), (20, 6)])
def test_a_typed_number_holds_given_five_laps_for_each_style(typed, found):
    styles, _ = agreed_styles(fits(np.eye(4)[PLANTED], 0.05), typed, seed=0)
    assert len(set(styles)) == found


def test_more_styles_never_win_at_the_cost_of_being_stable():
    assert choose_count({2: 0.72, 3: 0.69}) == 2
    assert choose_count({2: 0.4, 3: 0.5, 4: 0.48}) == 3
