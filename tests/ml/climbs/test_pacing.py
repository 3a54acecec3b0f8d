import numpy as np
import pandas as pd
import pytest
from scipy.optimize import differential_evolution

from ml.climbs.drag import time_trial_drag
from ml.climbs.pacing import BOUNDS, MOST_SECTIONS, TimeTrial
from ml.climbs.road import Road

CALM = pd.Series({"wind_km_h": np.nan, "wind_from": np.nan, "temperature_c": np.nan})


def road(km, hill_m=0.0, weather=CALM, turn_at_km=np.inf, seed=0):
    """Northwards, and back south after the turn."""
    distance_m = np.arange(0, 1000 * km + 1, 100.0)
    waves = np.random.default_rng(seed).uniform(350, 900, 2)
    points = pd.DataFrame({"distance_m": distance_m, "longitude": 6.0}).assign(
        altitude_m=100 + hill_m * (np.sin(distance_m / waves[0]) + np.sin(distance_m / waves[1])),
        latitude=45 + np.minimum(distance_m, 2000 * turn_at_km - distance_m) / 111_195,
    )
    return Road.planned(points, weather)


def trial(on):
    return TimeTrial(on, 78, 0.23, 380, 20_000)


def stepped(on, power_by_cell):
    """The time and the lowest W′, by a plain simulation in tenths of a second."""
    position, speed, time_s, balance, lowest = 0.0, 1.0, 0.0, 20_000.0, 20_000.0
    while (cell := int(position // 100)) < len(on.run_m):
        power_w, air = power_by_cell[cell], speed + on.headwind_m_s[cell]
        force = 0.976 * power_w / speed - 78 * 9.81 * (on.grade[cell] + 0.004) - 0.2
        force -= on.density[cell] * 0.115 * air * abs(air)
        speed = min(speed + 0.1 * force / 79.4, 20)
        position, time_s = position + 0.1 * speed, time_s + 0.1
        balance += 0.1 * (380 - power_w) * (1 if power_w > 380 else 1 - balance / 20_000)
        lowest = min(lowest, balance)
    return time_s, lowest


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_beats_even_power_in_few_steps_and_a_plain_simulation_agrees(seed):
    race = trial(road(8 + 10 * seed, 15, seed=seed))
    starts = race.sections()
    power_w = race.plan(starts)
    times_s = race.times_s(starts, power_w)
    time_s, lowest_j = stepped(
        race.road, np.repeat(power_w, np.diff([*starts, len(race.road.run_m)]))
    )

    assert len(starts) <= MOST_SECTIONS
    assert times_s.sum() < race.even()[1]
    assert race.w_prime_left_j(power_w, times_s).min() >= 0
    assert time_s == pytest.approx(times_s.sum(), rel=0.007)
    assert lowest_j > -0.02 * 20_000


@pytest.mark.parametrize("seed", range(2))
def test_a_general_optimiser_with_a_power_for_every_500_m_gains_under_two_in_a_thousand(seed):
    race, free = trial(road(4, 14, seed=seed)), np.arange(0, 40, 5)

    def cost_s(columns):
        times_s = race.times_s(free, columns.T)
        overdrawn_j = np.maximum(-race.w_prime_left_j(columns.T, times_s).min(axis=-1), 0)
        return times_s.sum(axis=-1) + overdrawn_j / 100

    bounds = [np.multiply(BOUNDS, race.even()[0])] * len(free)
    best = differential_evolution(
        cost_s, bounds, maxiter=120, popsize=8, tol=1e-6, vectorized=True, updating="deferred",
        polish=False, seed=0,
    )  # fmt: skip
    starts = race.sections()
    assert race.times_s(starts, race.plan(starts)).sum() < 1.002 * best.fun


def test_more_power_goes_into_the_wind_and_the_turn_costs_time():
    northerly = pd.Series({"wind_km_h": 20, "wind_from": 0, "temperature_c": 20})
    race = trial(road(20, weather=northerly, turn_at_km=10))
    out_w, back_w = race.plan(np.array([0, 100]))
    assert 100 in race.sections()
    assert out_w > race.even()[0] > back_w
    across = trial(road(20, weather=northerly.replace(0, 90)))
    assert across.even()[1] > 1.01 * trial(road(20)).even()[1]
    assert 1 < trial(road(20, turn_at_km=10)).even()[1] - trial(road(20)).even()[1] < 10


def test_drag_is_that_of_earlier_time_trials_and_else_the_typed_one():
    on = road(20, 8)
    times_s = on.times_s(78, 0.2, np.full(200, 400.0))
    blocks = pd.DataFrame({"second": np.append(0, times_s.cumsum())}).assign(
        distance_m=np.arange(201) * 100.0,
        altitude_m=100 + np.append(0, np.cumsum(100 * on.grade)),
        work_mj=lambda rows: 400_000 * rows.second,
        leg=0,
    )
    days = pd.date_range("2024-01-01", periods=6)
    rides = pd.concat(blocks.assign(ride_id=n, day=day) for n, day in enumerate(days))
    assert time_trial_drag(rides, days[-1], 78, np.nan)[::2] == pytest.approx((0.2, 5), rel=0.02)
    assert time_trial_drag(rides, days[0], 78, 0.26)[::2] == pytest.approx((0.26, 0))
