"""The states that days leave behind, and what the literature says each is worth in log power.

docs/plans.md gives the sources. A term whose effect is 0 stands for doubt about a curve's shape.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from ml.forecast.evidence import Floats
from ml.forecast.response.diary import Days, Diary


class Term(NamedTuple):
    part: str
    effect: float
    doubt: float
    """The standard deviation of the effect, for a team."""
    between_riders: float


TERMS = {
    # 1 is three weeks of sleeping at 2,300 m, up to a week ago.
    "blood": Term("camp", 0.035, 0.017, 0.012),
    "blood_of_height": Term("camp", 0, 0.01, 0.003),
    "blood_of_late": Term("camp", 0, 0.012, 0.004),
    "high_training": Term("camp", 0, 0.007, 0.003),
    # 1 is being used to a race's height, for each 1,000 m of it.
    "acclimatisation": Term("camp", 0.012, 0.007, 0.004),
    # No trial says what more training adds to a trained rider, so the doubt is as large as that.
    "fitness": Term("fitness", 0.12, 0.14, 0.07),
    "fitness_of_old": Term("fitness", 0, 0.15, 0.07),
    # 1 is many weeks without training.
    "detraining": Term("fitness", -0.11, 0.04, 0.025),
    # 1 is as tired as a week can make a rider. Steady training is about 0.3.
    "fatigue": Term("freshness", -0.07, 0.04, 0.025),
    "overreaching": Term("freshness", -0.12, 0.06, 0.03),
}
EFFECTS, DOUBTS, BETWEEN_RIDERS = np.array([term[1:] for term in TERMS.values()]).T
STATES = [name.replace("acclimatisation", "acclimatised_m") for name in TERMS]

MEMORY_DAYS = 168
AGES = np.arange(MEMORY_DAYS, 0, -1)
CAMP_M, CAMP_AGES = 2300, (AGES > 7) & (AGES <= 28)
# Blood is made within days, keeps for about three weeks after a camp, and is gone after eight.
KEPT = (1 - np.exp(-AGES / 2)) * expit((36 - AGES) / 7)
KEPT_BRIEFLY = (1 - np.exp(-AGES / 2)) * np.exp(-AGES / 18)
HIGH_TRAINING_COST, FULL_SESSION_H = 0.35, 2
LOWLAND_M, BEST_CAMP_M = 500, 2500
# Strain a day: what is added to a rider's own before dividing by it, and what is next to rest.
PADDING, IDLE_STRAIN = 20, 12


def states(days: Days) -> Floats:
    """On the morning after MEMORY_DAYS of `days`. The last axis is then STATES."""
    riding = days.ride_h / 24
    thin_air = (1 - riding) * _useful_air(days.sleep_m) + riding * _useful_air(days.ride_m)
    # Thin air slows the training that is done in it.
    high_training = _thin_air(days.ride_m) * np.minimum(days.ride_h / FULL_SESSION_H, 1)
    dose = thin_air - HIGH_TRAINING_COST * high_training
    kept, briefly = (share / share[CAMP_AGES].sum() for share in (KEPT, KEPT_BRIEFLY))

    lately, week = _running(days.strain, 3), _running(days.strain, 7)
    # The first hours of a week do the most, which is why a taper loses little.
    fitness, of_old = (np.log((_recent(np.sqrt(lately + 1), d) + 10) / 18) for d in (24, 50))
    excess = _ramp(np.log((week + PADDING / 2) / (_running(days.strain, 90) + PADDING)) - 0.1, 0.08)
    # Blood volume falls within a week of stopping, which a taper is spared.
    habit = _recent(days.strain, 42)
    stale = np.maximum(1 - 2.5 * lately[..., -1] / (habit + 1), 0)
    values = [
        dose @ kept,
        (dose * (thin_air - 1)) @ kept,
        dose @ (briefly - kept),
        high_training @ kept,
        _recent(days.sleep_m, 9),
        fitness,
        of_old - fitness,
        0.75 * _recent(np.exp(-lately / IDLE_STRAIN), 24) + 0.25 * stale,
        expit((week[..., -1] / (habit + PADDING) - 0.9) / 0.2),
        _recent(excess * (1 + excess), 21),
    ]
    return np.stack(values, -1)


def terms_of(of_states: Floats, race_m: Floats) -> Floats:
    """Acclimatisation is worth something only up to the height of the race."""
    at = STATES.index("acclimatised_m")
    used_to_m = np.minimum(of_states[..., at], np.nan_to_num(race_m))
    terms = of_states.copy()
    terms[..., at] = np.maximum(used_to_m - LOWLAND_M, 0) / 1000
    return terms


def states_of(part: str) -> list[str]:
    return [state for state, term in zip(STATES, TERMS.values(), strict=True) if term.part == part]


def row_terms(rows: pd.DataFrame) -> Floats:
    return terms_of(rows[STATES].to_numpy(float), rows.key_altitude_m.to_numpy(float))


def with_states(
    rows: pd.DataFrame, day: str, cutoff: str, diaries: dict[str, Diary]
) -> pd.DataFrame:
    """`rows` with the STATES of their `rider` on that day, from the days before that cutoff."""
    keys = list(dict.fromkeys(["rider", day, cutoff]))
    mornings = rows[keys].drop_duplicates().reset_index(drop=True)
    values, of_riders = np.zeros((len(mornings), len(STATES))), mornings.groupby("rider").indices
    for rider, diary in diaries.items():
        if (at := of_riders.get(rider)) is not None:
            days, cutoffs = (diary.positions(mornings[name].iloc[at]) for name in (day, cutoff))
            values[at] = states(diary.days(days[:, None] - AGES, cutoffs))
    return rows.merge(mornings.join(pd.DataFrame(values.round(4), columns=STATES)), "left", keys)


def _thin_air(altitude_m: Floats) -> Floats:
    """Nothing at sea level and 1 at CAMP_M, with no step between."""
    return _ramp(altitude_m - 700, 200) / (CAMP_M - 700)


def _useful_air(altitude_m: Floats) -> Floats:
    """Above the camps that have been found best, poor sleep takes what more height would give."""
    return _thin_air(altitude_m) - 1.2 * _ramp(altitude_m - BEST_CAMP_M, 80) / (CAMP_M - 700)


def _ramp(x: Floats, bend: float) -> Floats:
    return np.asarray(bend * np.logaddexp(0, x / bend))


def _recent(values: Floats, days: float) -> Floats:
    weights = np.exp(-AGES / days)
    return np.asarray(values @ (weights / weights.sum()))


def _running(values: Floats, days: float) -> Floats:
    """An exponential mean for each day, which starts from that of the first four weeks."""
    start = values[..., :28].mean(-1, keepdims=True)
    return np.asarray(start + (values - start) @ _shares(days))


@cache
def _shares(days: float) -> Floats:
    """Of each day, by row, in the exponential mean of each day, by column."""
    age_days = np.abs(np.subtract.outer(AGES, AGES))
    return np.triu(-np.expm1(-1 / days) * np.exp(-age_days / days))
