"""What each plan and training as usual would make of the month before each coming race.

From a rider's first planned day to their last, a day without a row is a rest day. Before and
after, they train as usual. Days that have passed count as they were ridden, not as planned.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import pandas as pd

from ml.plans.recording import Recording, record
from ml.plans.squad import Squad
from ml.plans.usual import typical_week, usual_rides
from paceline.ingest.plans.reading import PlannedRide

Plans = dict[tuple[str, str], list[PlannedRide]]
"""By the plan's name and the rider."""
Measure = Callable[
    [Iterable[tuple[Iterable[Recording], Iterable[date]]]], tuple[pd.DataFrame, pd.DataFrame]
]
"""From each scenario's rides and races to marts.rides and marts.training_doses, by `scenario`."""

DOSES = ["ride_h", "hard_h", "altitude_days", "training_load", "last_week_load"]
RACE = ["rider", "race_start_date"]
USUAL = ""
"""Stands for training as usual, as no plan can have this name."""


@dataclass(frozen=True)
class Scenario:
    plan: str
    rider: str
    rides: Sequence[PlannedRide]
    race_starts: Sequence[date] = ()
    """The first days of the races whose training doses are wanted."""


@dataclass(frozen=True)
class Outcome:
    doses: pd.DataFrame
    """marts.training_doses by plan, rider and race, for the ridden and planned days together."""
    rides: pd.DataFrame
    """The rides that the plans themselves hold, as marts.rides has them, with plan and rider."""


def play_out(plans: Plans, squad: Squad, measure: Measure, window_days: int) -> Outcome:
    scenarios = []
    usual_starts: dict[str, set[date]] = {}
    for (name, rider), rides in plans.items():
        days = [ride.day for ride in rides]
        span = set(_days(max(min(days), squad.as_of + timedelta(1)), max(days)))
        starts = {
            start
            for start in squad.coming[squad.coming.rider == rider].race_start_date.dt.date
            if span & _days_before(start, window_days)
        }
        ahead = [ride for ride in rides if ride.day in span]
        ahead += _as_usual(rider, starts, window_days, squad, but=span)
        scenarios.append(Scenario(name, rider, ahead, sorted(starts)))
        scenarios.append(Scenario(name, rider, [ride for ride in rides if ride.day not in span]))
        usual_starts.setdefault(rider, set()).update(starts)
    for rider, starts in usual_starts.items():
        rides = _as_usual(rider, starts, window_days, squad, but=set())
        scenarios.append(Scenario(USUAL, rider, rides, sorted(starts)))

    measured, planned = measure((record(one.rides, squad), one.race_starts) for one in scenarios)
    labels = pd.DataFrame([(one.plan, one.rider) for one in scenarios], columns=["plan", "rider"])
    planned = planned.join(labels, on="scenario")
    ridden = squad.coming.drop_duplicates(RACE).drop(columns="race_day_id")
    doses = planned[["plan", *RACE]].merge(ridden, "left", RACE)
    doses[DOSES] += planned[DOSES].to_numpy()

    written = {(name, ride.rider, ride.day) for (name, _), rides in plans.items() for ride in rides}
    measured = measured.join(labels, on="scenario")
    keys = zip(measured.plan, measured.rider, measured.ride_date.dt.date, strict=True)
    return Outcome(doses, measured.loc[[key in written for key in keys]])


def _as_usual(
    rider: str, starts: set[date], window_days: int, squad: Squad, but: set[date]
) -> list[PlannedRide]:
    days = {
        day for start in starts for day in _days_before(start, window_days) if day > squad.as_of
    }
    week = typical_week(squad.rides[squad.rides.rider == rider], squad.as_of)
    return usual_rides(week, sorted(days - but))


def _days_before(start: date, window_days: int) -> set[date]:
    return set(_days(start - timedelta(window_days), start - timedelta(1)))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]
