"""What each plan and training as usual would make of the month before each coming race.

From a rider's first planned day to their last, a day without a row is a rest day. Before and
after, they train as usual. Days that have passed count as they were ridden, not as planned.
"""

from dataclasses import dataclass
from datetime import date, timedelta

import duckdb
import pandas as pd

from paceline.plans.reading import PlannedRide
from paceline.plans.usual import typical_week, usual_rides
from paceline.plans.what_if import Scenario, measure
from paceline.workspace import Workspace

DOSES = ["ride_h", "hard_h", "altitude_days", "training_load", "last_week_load"]
RACE = ["rider", "race_start_date"]
USUAL = ""
"""Stands for training as usual, as no plan can have this name."""


@dataclass(frozen=True)
class Squad:
    as_of: date
    rides: pd.DataFrame
    """marts.rides, with `is_race`."""
    coming: pd.DataFrame
    """The rows of marts.training_doses for the race days that have a forecast."""


@dataclass(frozen=True)
class Outcome:
    doses: pd.DataFrame
    """marts.training_doses by plan, rider and race, for the ridden and planned days together."""
    rides: pd.DataFrame
    """The rides that the plans themselves hold, as marts.rides has them, with plan and rider."""


def play_out(
    workspace: Workspace,
    warehouse: duckdb.DuckDBPyConnection,
    plans: dict[tuple[str, str], list[PlannedRide]],
    squad: Squad,
) -> Outcome:
    """`plans` are by name and rider."""
    window_days = workspace.settings.thresholds["pair_window_days"]
    labelled: list[tuple[str, Scenario]] = []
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
        labelled.append((name, Scenario(rider, ahead, sorted(starts))))
        labelled.append((name, Scenario(rider, [ride for ride in rides if ride.day not in span])))
        usual_starts.setdefault(rider, set()).update(starts)
    for rider, starts in usual_starts.items():
        rides = _as_usual(rider, starts, window_days, squad, but=set())
        labelled.append((USUAL, Scenario(rider, rides, sorted(starts))))

    measured = measure(workspace, warehouse, [scenario for _, scenario in labelled])
    labels = pd.DataFrame([(name, one.rider) for name, one in labelled], columns=["plan", "rider"])
    planned = measured.training_doses.join(labels, on="scenario")[["plan", *RACE, *DOSES]]
    ridden = squad.coming.drop_duplicates(RACE).drop(columns="race_day_id")
    doses = planned[["plan", *RACE]].merge(ridden, "left", RACE)
    doses[DOSES] += planned[DOSES].to_numpy()

    written = {(name, ride.rider, ride.day) for (name, _), rides in plans.items() for ride in rides}
    rides = measured.rides.join(labels, on="scenario")
    keys = zip(rides.plan, rides.rider, rides.ride_date.dt.date, strict=True)
    return Outcome(doses, rides.loc[[key in written for key in keys]])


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
