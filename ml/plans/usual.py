"""Training as usual: the rider's most typical recent week, repeated."""

from collections.abc import Iterable
from datetime import date

import pandas as pd

from paceline.ingest.plans.notation import MOST_HOURS
from paceline.ingest.plans.reading import PlannedRide

WEEKS = 12
# What counts as one step away from the typical week.
STEPS = {"training_load": 100, "recorded_s": 2 * 3600, "high_altitude_s": 1800}


def typical_week(rides: pd.DataFrame, as_of: date) -> pd.DataFrame:
    """Of one rider's recent weeks, that nearest to the median in load, time and altitude.

    Weeks of racing count only for a rider who has no others.
    """
    rides = rides.assign(week=(pd.Timestamp(as_of) - rides.ride_date).dt.days // 7)
    rides = rides[rides.week.between(0, WEEKS - 1)]
    if rides.empty:
        return rides
    has_race = rides.groupby("week").is_race.transform("any")
    weeks = (rides if has_race.all() else rides[~has_race]).groupby("week")[list(STEPS)].sum()
    distance = ((weeks - weeks.median()).abs() / pd.Series(STEPS)).sum(axis=1)
    return rides[rides.week == distance.idxmin()]


def usual_rides(week: pd.DataFrame, days: Iterable[date]) -> list[PlannedRide]:
    return [
        PlannedRide(ride.rider, day, min(ride.recorded_s, MOST_HOURS * 3600), like=ride.ride_id)
        for day in days
        for ride in week.itertuples()
        if ride.ride_date.weekday() == day.weekday()
    ]
