"""The forecast step: the backtest that intervals rest on, the coming race days, and history/."""

import shutil

import pandas as pd

from ml.forecast import folds, history, record
from ml.forecast.backtest import write_backtest
from ml.forecast.coming import forecast_rows, look_ahead
from ml.forecast.evidence import DAY_DURATION, read_evidence, select
from ml.forecast.fitting import Fitter
from ml.forecast.models import PLAIN_MODELS
from ml.forecast.protocols import HORIZONS, on_same_days, walk
from paceline import scores
from paceline.job import Job

READS = (
    "marts.as_of",
    "marts.forecast_inputs",
    "marts.race_days",
    "marts.rider_efforts",
    "marts.training_race_pairs",
)
RACE_DAYS = """
select race_day_id, race_days.rider, race, stage, race_date, rides.started_at, as_of_date
from marts.race_days left join marts.rides using (ride_id) cross join marts.as_of
order by all
"""
PAST_FORECASTS = [
    *DAY_DURATION,
    *("rider", "race_date", "model", "power_w", "low_w", "high_w", "last5_w", "actual_w"),
]


def forecast(job: Job) -> str:
    settings = job.workspace.settings
    issued = history.read_history(job.workspace.history)
    with job.connect() as connection:
        evidence, race_days = read_evidence(connection), select(connection, RACE_DAYS)

    fitter = _remembering_fitter(job)
    horizons = {model: HORIZONS if model == "default" else HORIZONS[:1] for model in PLAIN_MODELS}
    walked = walk(evidence, fitter, settings, horizons)
    outlook = look_ahead(evidence, walked.answers, fitter, settings)
    fitter.forget_unused()

    past = walked.forecasts
    backtest = on_same_days(past[past.horizon == "race-day"], PLAIN_MODELS)
    own = backtest[backtest.model == "default"]
    forecasts = forecast_rows(outlook.forecasts)
    if len(forecasts):
        named = forecasts.merge(race_days.drop(columns="rider"), on="race_day_id")
        if len(news := history.changed(named, issued)):
            history.write_issue(job.workspace.history, news, news.as_of_date.max().date())
            issued = history.read_history(job.workspace.history)

    tables = {
        "forecasts": forecasts,
        "forecast_notes": outlook.notes,
        "forecast_reasons": outlook.reasons,
        "race_day_gains": _gains(walked.answers),
        "past_forecasts": record.with_errors(own[PAST_FORECASTS]),
        "model_record": record.model_record(backtest),
        "rider_records": record.rider_records(own, race_days.rider.drop_duplicates()),
        "issued_forecasts": history.score_history(issued, race_days, folds.outcomes(evidence.days)),
    }
    with job.connect() as connection:
        write_backtest(connection, backtest, "walk-forward")
        for table, rows in tables.items():
            scores.replace(connection, table, rows)
    return _summary(outlook.notes, record.scored(own))


def _remembering_fitter(job: Job) -> Fitter:
    memory = job.workspace.derived / "forecast"
    if job.full:
        shutil.rmtree(memory, ignore_errors=True)
    memory.mkdir(exist_ok=True)
    return Fitter(job.executor, memory)


def _gains(answers: pd.DataFrame) -> pd.DataFrame:
    ahead = answers[(answers.model == "default") & (answers.horizon == "weeks-ahead")]
    gain_pct = 100 * (ahead.actual_w / ahead.power_w - 1)
    by_day = gain_pct.groupby([ahead.race_day_id, ahead.rider]).mean().dropna()
    return by_day.round(3).reset_index(name="gain_pct")


def _summary(notes: pd.DataFrame, own: pd.DataFrame) -> str:
    summary = "no coming race day"
    if len(notes):
        summary = f"{notes.has_forecast.sum():,} of {len(notes):,} coming race days have a forecast"
    if own.empty:
        return f"{summary}; too few past race days for a backtest"
    return (
        f"{summary}; error {record.error_pct(own):.1f}% on {own.race_day_id.nunique():,} past days "
        f"(last5: {record.error_pct(own, 'last5_w'):.1f}%)"
    )
