"""`paceline backtest`: scores models on past race days, and says how they did."""

import duckdb
import pandas as pd

from ml.forecast import record
from ml.forecast.evidence import DAY_DURATION, Evidence, read_evidence, select
from ml.forecast.fitting import Fitter
from ml.forecast.protocols import Options, run_backtest
from paceline import scores
from paceline.job import Job
from paceline.settings import Settings

# Unlabelled rides as race days, in the shape of marts.forecast_inputs.
OPEN_DATA_DAYS = """
select distinct
    pairs.race_day_id, pairs.race_id, pairs.rider, efforts.duration_s,
    efforts.day as race_date, efforts.day as cutoff, efforts.power_w as actual_w,
    min(efforts.day) over (partition by pairs.race_id) as race_start_date,
    'race-day' as horizon, false as is_coming, false as is_time_trial,
    coalesce(pairs.race_max_altitude_m > {mountain_m}, false) as is_mountain,
    'infinity'::double as recent_power_rides, 'infinity'::double as expected_s, 0.0 as last5_w
from marts.open_data_pairs as pairs
inner join marts.rider_efforts as efforts on pairs.race_day_id = efforts.ride_id
order by race_start_date, race_id, race_date, duration_s
"""


def backtest(job: Job, options: Options) -> str:
    settings = job.workspace.settings
    is_open_data = options.protocol == "open-data"
    with job.connect() as connection:
        evidence = read_evidence(connection)
        if is_open_data:
            evidence = _open_data(connection, evidence, settings)
    forecasts = run_backtest(evidence, Fitter(job.executor), settings, options)
    if not is_open_data:  # whose days are not those of marts.race_days
        with job.connect() as connection:
            write_backtest(connection, forecasts, options.protocol)
    if forecasts.empty:
        return _why_nothing(options, settings)
    forecasts = record.scored(forecasts)
    table = _seed_table if options.protocol == "seeds" else _error_table
    return (
        f"{options.protocol}, {forecasts.race_day_id.nunique()} race days from "
        f"{forecasts.race_date.min():%Y-%m-%d} to {forecasts.race_date.max():%Y-%m-%d}\n\n"
        f"{table(forecasts)}"
    )


def write_backtest(
    connection: duckdb.DuckDBPyConnection, forecasts: pd.DataFrame, protocol: str
) -> None:
    """Several seeds count as their mean."""
    keys = [*DAY_DURATION, "model", "rider", "race_date", "horizon"]
    rows = forecasts.groupby(keys)[["power_w", "low_w", "high_w", "actual_w"]].mean().reset_index()
    scores.replace(connection, "backtest", rows.round({"power_w": 1}).assign(protocol=protocol))


def _open_data(
    connection: duckdb.DuckDBPyConnection, evidence: Evidence, settings: Settings
) -> Evidence:
    days = OPEN_DATA_DAYS.format(mountain_m=settings.thresholds["mountain_altitude_m"])
    pairs = "from marts.open_data_pairs order by race_day_id, ride_date"
    return Evidence(select(connection, days), evidence.efforts, select(connection, pairs))


def _why_nothing(options: Options, settings: Settings) -> str:
    if options.protocol == "open-data":
        return "Nothing to score: too few months have four power rides of over 30 minutes."
    if options.subset != "all":
        return f"Nothing to score: there are too few race days in the subset {options.subset}."
    if options.protocol == "by-race":
        return (
            f"Nothing to score: it takes ridden races of {options.min_race_days} days or more, "
            "and other races to learn from. `--min-race-days 1` takes every race."
        )
    return (
        f"Nothing to score: the backtest starts in the quarter after the first "
        f"{settings.backtest_min_race_days} race days in races.csv that have a ride with power."
    )


def _error_table(forecasts: pd.DataFrame) -> str:
    by_model = dict(list(forecasts.groupby("model")))
    rows = {}
    for model, own in sorted(by_model.items(), key=lambda entry: record.error_pct(entry[1])):
        row = {"Error": record.error_pct(own)}
        row |= {name: record.error_pct(part) for name, part in record.terrains(own).items()}
        row |= {"Coverage": record.coverage_pct(own)}
        rows[model] = {name: f"{value:.2f}%" for name, value in row.items() if pd.notna(value)}
        for rival in ("last5", "paper"):
            if rival in by_model and rival != model:
                points, low, high = record.difference(own, record.rival_w(own, by_model[rival]))
                interval = f" ({low:+.2f} to {high:+.2f})" if pd.notna(low) else ""
                rows[model][f"Versus {rival}"] = f"{points:+.2f}{interval}"
    return (
        f"{pd.DataFrame.from_dict(rows, orient='index').loc[list(rows)].to_string(na_rep='')}\n\n"
        "Error: mean of |forecast − actual| / actual over 5, 10, 15, 30 and 45 minutes.\n"
        "Coverage: outcomes within the 80% interval. Versus: points of error, with a 95% interval."
    )


def _seed_table(forecasts: pd.DataFrame) -> str:
    errors = record.with_errors(forecasts).error_pct.abs()
    by_seed = errors.groupby([forecasts.model, forecasts.duration_s // 60, forecasts.seed]).mean()
    table = by_seed.groupby(level=[0, 1]).agg(["mean", "var", "min", "max"])
    table = table.rename_axis(["Model", "Minutes"]).set_axis(
        ["Error", "Variance", "Lowest", "Highest"], axis=1
    )
    return (
        f"{table.round(2).to_string()}\n\nError in per cent, over {forecasts.seed.nunique()} seeds."
    )
