"""Rank styles: score = Σ weight × (centroid − mean) / deviation, taken across the clusters."""

import numpy as np
import pandas as pd
from pymoo.algorithms.moo.nsga2 import NSGA2
from pymoo.optimize import minimize
from pymoo.problems.functional import FunctionalProblem

from ml.laps.model import Array
from paceline.settings.laps import LapsSettings

BETTER = {"speed_kmh": 1, "heart_rate_bpm": -1, "power_w": 1}


def rank_styles(centroids: pd.DataFrame, settings: LapsSettings) -> pd.DataFrame:
    """`centroids` has a row per cluster, and those columns of BETTER that the route uses."""
    weights = {
        "speed_kmh": settings.lap_speed_weight,
        "heart_rate_bpm": settings.lap_heart_rate_weight,
        "power_w": settings.lap_power_weight,
    }
    standard = ((centroids - centroids.mean()) / centroids.std(ddof=0)).fillna(0)
    score = standard @ np.array([weights[channel] for channel in centroids])
    costs = -centroids.to_numpy() * [BETTER[channel] for channel in centroids]
    return pd.DataFrame(
        {
            "score": score.round(4),
            "rank": score.rank(ascending=False, method="first").astype(int),
            "pareto_front": pareto_fronts(costs),
        }
    )


def pareto_fronts(costs: Array) -> Array:
    """The front of each row, from 1, by NSGA-II.

    An individual is a cluster's number. The first population holds every one there is, so
    breeding could add nothing and a single generation's sorting is exact.
    """
    count = len(costs)
    objectives = [lambda genes, column=column: column[int(genes[0])] for column in costs.T]
    problem = FunctionalProblem(1, objectives, xl=0, xu=count - 1)
    algorithm = NSGA2(pop_size=count, sampling=np.arange(count)[:, None])
    population = minimize(problem, algorithm, ("n_gen", 1), seed=0).pop
    return population.get("rank")[population.get("X")[:, 0].argsort()] + 1
