"""From the evidence to the coming race days' forecasts, and the backtest that they rest on."""

import pandas as pd

from ml.forecast import record
from ml.forecast.coming import look_ahead, per_kilogram
from ml.forecast.evidence import Evidence
from ml.forecast.fitting import Fitter
from ml.forecast.models import PLAIN_MODELS
from ml.forecast.protocols import HORIZONS, on_same_days, walk
from paceline.settings import Settings


def forecast(evidence: Evidence, fitter: Fitter, settings: Settings) -> dict[str, pd.DataFrame]:
    """The tables of `scores`, by name."""
    horizons = {model: HORIZONS if model == "default" else HORIZONS[:1] for model in PLAIN_MODELS}
    walked = walk(evidence, fitter, settings, horizons)
    outlook = look_ahead(evidence, walked, fitter, settings)
    fitter.forget_unused()
    backtest = on_same_days(walked.forecasts.query("horizon == 'race-day'"), PLAIN_MODELS)
    return {
        "forecasts": per_kilogram(outlook.forecasts),
        "forecast_notes": outlook.notes,
        "duration_reasons": outlook.reasons,
        "backtest": record.over_seeds(backtest, "walk-forward"),
        "walk_forward": record.with_scoring(backtest),
        "tried_courses": record.with_scoring(walked.tried),
        "weeks_ahead": walked.answers.query("model == 'default' and horizon == 'weeks-ahead'"),
    }
