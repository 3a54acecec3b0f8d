"""Every model, by the name that `--models` takes."""

from functools import partial

import pandas as pd

from ml.forecast.default.model import default
from ml.forecast.evidence import Fold, Model
from ml.forecast.paper import linear, trees
from ml.forecast.paper.lstm import lstm
from ml.forecast.paper.pairs import over_pairs


def last5(fold: Fold) -> pd.DataFrame:
    """The mean of the rider's last five race days, which marts.forecast_inputs holds."""
    return pd.DataFrame({"power_w": fold.targets.last5_w})


PAPER_MODELS: dict[str, Model] = {
    "paper": trees.hybrid,
    "linear": partial(over_pairs, linear.plain),
    "interactions": partial(over_pairs, linear.interactions),
    "forward": partial(over_pairs, linear.forward),
    "stepwise": partial(over_pairs, linear.stepwise),
    "log": partial(over_pairs, linear.log),
    "semi-log": partial(over_pairs, linear.semi_log),
    "lasso": partial(over_pairs, linear.lasso),
    "tree": partial(over_pairs, trees.decision_tree),
    "forest": partial(over_pairs, trees.random_forest),
    "xgboost": partial(over_pairs, trees.xgboost),
    "catboost": partial(over_pairs, trees.catboost),
    "lstm": lstm,
}
MODELS: dict[str, Model] = {"default": default, "last5": last5, **PAPER_MODELS}
PLAIN_MODELS = ("default", "paper", "last5")
