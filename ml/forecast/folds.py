"""The ways to split race days into those learnt from and those forecast."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from ml.forecast.evidence import Evidence, Fold

WARM_UP_FOLDS = 4
MOST_RACE_FOLDS = 25
HELD_OUT_SHARE = 0.2
# The paper trains on 10 of its 26 clusters, 16 times.
OPEN_DATA_SHARE = 10 / 26
OPEN_DATA_ROUNDS = 16
ONE_DAY = pd.Timedelta(days=1)


def outcomes(days: pd.DataFrame) -> pd.DataFrame:
    return days[(days.horizon == "race-day") & days.actual_w.notna()]


def make_fold(
    evidence: Evidence, train: pd.DataFrame, targets: pd.DataFrame, until: pd.Timestamp
) -> Fold:
    """A fold is handed no outcome of its targets' own, and no ride after their last cutoff."""
    efforts, pairs = evidence.efforts, evidence.pairs
    wanted = pd.concat([train.race_day_id, targets.race_day_id])
    return Fold(
        train=train,
        targets=targets.drop(columns="actual_w").reset_index(drop=True),
        until=until,
        efforts=efforts[efforts.day < max(until, targets.cutoff.max())],
        pairs=pairs[pairs.race_day_id.isin(wanted)],
    )


def first_quarter(days: pd.DataFrame, min_days: int) -> pd.Timestamp:
    """The first quarter that starts with `min_days` race days behind it, else the day after all."""
    dates = outcomes(days).drop_duplicates("race_day_id").race_date.sort_values()
    if len(dates) < min_days:
        return dates.max() + ONE_DAY
    return (dates.iloc[min_days - 1].to_period("Q") + 1).start_time


def walk_forward(evidence: Evidence, targets: pd.DataFrame, start: pd.Timestamp) -> Iterator[Fold]:
    """A target belongs to the quarter of its cutoff, so a race is never split by a fit."""
    known = outcomes(evidence.days)
    targets = targets[targets.cutoff >= start]
    for quarter, of_quarter in targets.groupby(targets.cutoff.dt.to_period("Q")):
        until = quarter.start_time
        yield make_fold(evidence, known[known.race_date < until], of_quarter, until)


def by_race(
    evidence: Evidence, targets: pd.DataFrame, until: pd.Timestamp, count: int
) -> Iterator[Fold]:
    """Cross-validation over the days before `until`, with all of a race's riders in one fold."""
    known = outcomes(evidence.days)
    known, targets = known[known.race_date < until], targets[targets.race_date < until]
    for _, held_out in targets.groupby(pd.factorize(targets.race_id)[0] % count):
        yield make_fold(evidence, known[~known.race_id.isin(held_out.race_id)], held_out, until)


def by_seed(evidence: Evidence, targets: pd.DataFrame, seeds: int) -> Iterator[Fold]:
    """The latest races, forecast from the earlier ones once for each seed."""
    known = outcomes(evidence.days)
    until = targets.race_start_date.quantile(1 - HELD_OUT_SHARE, interpolation="lower")
    held_out = targets[targets.race_start_date >= until]
    fold = make_fold(evidence, known[known.race_date < until], held_out, until)
    return (replace(fold, seed=seed) for seed in range(seeds))


def by_cluster(evidence: Evidence, targets: pd.DataFrame) -> Iterator[Fold]:
    """A window of clusters slides through time, and forecasts the clusters that follow it."""
    clusters = targets.race_id.unique()
    window = round(OPEN_DATA_SHARE * len(clusters))
    for places in np.array_split(np.arange(window, len(clusters)), OPEN_DATA_ROUNDS):
        if len(places):
            train = targets[targets.race_id.isin(clusters[places[0] - window : places[0]])]
            held_out = targets[targets.race_id.isin(clusters[places])]
            yield make_fold(evidence, train, held_out, held_out.race_date.min())


def per_rider(fold: Fold) -> Iterator[Fold]:
    """The paper's individual model: each rider learns from their own days alone."""
    for rider, targets in fold.targets.groupby("rider"):
        train, efforts = (rows[rows.rider == rider] for rows in (fold.train, fold.efforts))
        yield replace(fold, train=train, targets=targets, efforts=efforts)
