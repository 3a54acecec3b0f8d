"""The power that a rider can hold for a duration, after that much work, at that height, today.

    ceiling = best of the last year, each effort made fresh and at sea level, and aged
              × the share left at that height × the share left after that work × that in the heat

An effort also vouches for other durations, along a usual curve and with a little doubt. So a rider
who has only been tested on 10 minute climbs still has a ceiling for 40.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml.climbs.physics import Number
from ml.climbs.physique import USUAL_WEIGHT_KG
from ml.forecast.evidence import Floats

MEMORY_DAYS, RECENT_DAYS, FEWEST_RIDES = 365, 90, 3
FRESH_DAYS, LOSS_A_DAY, MOST_LOSS = 21, 0.0015, 0.12
# Professionals lose 1.6 to 3.0% after 15 kJ/kg, and 6.0 to 9.7% after 45 (Mateo-March et al. 2022).
LOSS_PER_KJ_PER_KG, MOST_KJ_PER_KG = 0.0016, 80
# They are best up to 25 °C, and 9 to 16% lower above 35 (Valenzuela et al. 2022).
HEAT_C, HEAT_SHARES = (25, 40), (1, 0.87)
# The usual curve is (1 + RESERVE_S / t) × t^−FADE. Shorter efforts are a sprinter's own matter.
RESERVE_S, FADE, DOUBT, VOUCHING_S = 30, 0.05, 0.01, 300


def share_after(work_kj: Number, weight_kg: float) -> Floats:
    per_kg = work_kj / np.nan_to_num(weight_kg, nan=USUAL_WEIGHT_KG)
    return np.asarray(1 - LOSS_PER_KJ_PER_KG * np.minimum(per_kg, MOST_KJ_PER_KG))


def share_in_heat(temperature_c: float) -> float:
    return float(np.interp(np.nan_to_num(temperature_c), HEAT_C, HEAT_SHARES))


@dataclass(frozen=True)
class Curve:
    """Log power by log duration. Beyond its ends it follows the usual curve."""

    log_durations: Floats
    log_power: Floats

    def power_w(self, duration_s: Number) -> Floats:
        beyond_usual = self.log_power - _usual(self.log_durations)
        at = np.log(duration_s)
        return np.asarray(np.exp(_usual(at) + np.interp(at, self.log_durations, beyond_usual)))


class Efforts:
    """One rider's, with `day`, `duration_s`, `power_w`, `sea_level_share` and `prior_work_kj`."""

    def __init__(self, efforts: pd.DataFrame) -> None:
        table = efforts.pivot(index=["day", "ride_id"], columns="duration_s")
        self.days = table.index.get_level_values("day")
        self.power_w, self.shares, self.work_kj = (
            table[name].to_numpy(float) for name in ("power_w", "sea_level_share", "prior_work_kj")
        )
        self.log_durations = np.log(table.power_w.columns.to_numpy(float))

    def ceiling(self, day: pd.Timestamp, weight_kg: float) -> Curve | None:
        """Fresh and at sea level, from rides before that day. It takes a recent one."""
        age = (day - self.days).days.to_numpy()
        known = (age > 0) & (age <= MEMORY_DAYS)
        if known.sum() < FEWEST_RIDES or age[known].min() > RECENT_DAYS:
            return None
        left = self.shares[known] * share_after(self.work_kj[known], weight_kg)
        aged = np.clip(LOSS_A_DAY * (age[known, None] - FRESH_DAYS), 0, MOST_LOSS)
        best = np.nan_to_num(np.log(self.power_w[known] / left) - aged, nan=-np.inf).max(axis=0)

        source, target = self.log_durations[:, None], self.log_durations
        vouched = best[:, None] + _usual(target) - _usual(source) - DOUBT * np.abs(target - source)
        vouched[(source < np.log(VOUCHING_S)) & (target > source)] = -np.inf
        # A duration that no earlier ride lasted is not there, whatever later rides have.
        has = np.isfinite(best)
        return Curve(target[has], vouched.max(axis=0)[has])

    def recent_best_w(self, day: pd.Timestamp, duration_s: Number) -> Floats:
        """The simple rule: the best as it was ridden, in the 90 days before."""
        age = (day - self.days).days.to_numpy()
        best_w = np.nan_to_num(self.power_w[(age > 0) & (age <= RECENT_DAYS)]).max(axis=0)
        has = best_w > 0
        return np.asarray(np.interp(np.log(duration_s), self.log_durations[has], best_w[has]))


def _usual(log_duration: Number) -> Floats:
    return np.asarray(np.log1p(RESERVE_S / np.exp(log_duration)) - FADE * log_duration)
