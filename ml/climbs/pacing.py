"""The power by section that gives the least time, and never overdraws W′.

Above critical power, W′ falls by (P − CP) each second. Below, what is missing of it shrinks by
exp(−(CP − P) / W′) each second (Skiba et al. 2015). So it is least at the end of some section.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from ml.climbs.road import Road
from ml.forecast.evidence import Floats

Cells = NDArray[np.intp]

FEWEST_SECTIONS, MOST_SECTIONS, SHORTEST_SECTION_CELLS = 4, 10, 3
WORTH_A_SECTION = 0.0003
"""Of the variance of log speed: what a further step on the stem must explain."""
BOUNDS = (0.3, 1.35)
"""Of the even power. W′ alone would allow a minute's sprint, which no time trial survives."""
MOST_SHARE = 1.6
STEP = 1e-4


@dataclass(frozen=True)
class TimeTrial:
    road: Road
    mass_kg: float
    cda_m2: float
    critical_power_w: float
    w_prime_j: float

    def times_s(self, starts: Cells, power_w: Floats) -> Floats:
        """Of each section. `starts` are their first cells, and `power_w` may have many rows."""
        cells = np.diff([*starts, len(self.road.run_m)])
        by_cell = self.road.times_s(self.mass_kg, self.cda_m2, np.repeat(power_w, cells, axis=-1))
        return np.asarray(np.add.reduceat(by_cell, starts, axis=-1))

    def w_prime_left_j(self, power_w: Floats, times_s: Floats) -> Floats:
        """At the end of each section."""
        excess_j = (power_w - self.critical_power_w) * times_s
        spent_j, left_j = 0.0, []
        for work_j in np.moveaxis(excess_j, -1, 0):
            spent_j = spent_j * np.exp(np.minimum(work_j, 0) / self.w_prime_j) + np.maximum(
                work_j, 0
            )
            left_j.append(self.w_prime_j - spent_j)
        return np.stack(left_j, axis=-1)

    def even(self) -> tuple[float, float]:
        """The even power that ends with W′ spent, and its time."""
        power_w = self.critical_power_w
        for _ in range(4):
            time_s = float(self.times_s(np.array([0]), np.array([power_w]))[0])
            power_w = min(
                self.critical_power_w + self.w_prime_j / time_s, MOST_SHARE * self.critical_power_w
            )
        return power_w, time_s

    def sections(self) -> Cells:
        """Cut where the speed changes most, be it by the grade or by the wind."""
        from sklearn.tree import DecisionTreeRegressor

        speed_m_s = self.road.riding(self.mass_kg, self.cda_m2).speed_m_s(self.critical_power_w)
        cells = np.arange(len(speed_m_s))[:, None]
        tree = DecisionTreeRegressor(
            max_leaf_nodes=MOST_SECTIONS,
            min_samples_leaf=SHORTEST_SECTION_CELLS,
            min_impurity_decrease=WORTH_A_SECTION,
            random_state=0,
        ).fit(cells, np.log(speed_m_s), sample_weight=self.road.run_m / speed_m_s)
        starts = np.flatnonzero(np.diff(tree.apply(cells), prepend=-1))
        # A steady course still needs its splits.
        while len(starts) < FEWEST_SECTIONS:
            lengths = np.diff([*starts, len(cells)])
            if lengths.max() < 2 * SHORTEST_SECTION_CELLS:
                break
            starts = np.sort([*starts, starts[lengths.argmax()] + lengths.max() // 2])
        return starts

    def plan(self, starts: Cells) -> Floats:
        """Whole watts for each section."""
        even_w, even_s = self.even()

        @lru_cache(maxsize=1)
        def around(shares: tuple[float, ...]) -> tuple[Floats, Floats]:
            """The time and the W′ left, both as shares, then their slopes by each section."""
            power_w = even_w * (shares + STEP * np.eye(len(shares) + 1, len(shares), -1))
            times_s = self.times_s(starts, power_w)
            left = self.w_prime_left_j(power_w, times_s) / self.w_prime_j
            values = np.column_stack([100 * times_s.sum(axis=1) / even_s, left])
            return values[0], np.ascontiguousarray((values[1:] - values[0]).T / STEP)

        best = minimize(
            lambda x: around(tuple(x))[0][0],
            np.ones(len(starts)),
            jac=lambda x: around(tuple(x))[1][0],
            method="SLSQP",
            bounds=[BOUNDS] * len(starts),
            constraints={
                "type": "ineq",
                "fun": lambda x: around(tuple(x))[0][1:],
                "jac": lambda x: around(tuple(x))[1][1:],
            },
            options={"maxiter": 40, "ftol": 1e-3},
        )
        plans = [np.floor(even_w * shares) for shares in (best.x, np.ones(len(starts)))]
        feasible = [self._within_w_prime(starts, power_w) for power_w in plans]
        return min(feasible, key=lambda power_w: self.times_s(starts, power_w).sum())

    def _within_w_prime(self, starts: Cells, power_w: Floats) -> Floats:
        """The optimiser stops within a tolerance. A plan may not."""
        while self.w_prime_left_j(power_w, self.times_s(starts, power_w)).min() < 0:
            power_w = power_w - (power_w > self.critical_power_w)
        return power_w
