"""Planned against done, by week."""

from datetime import date

import pandas as pd

from paceline.plans.reading import PlannedRide


def plan_weeks(
    plans: dict[tuple[str, str], list[PlannedRide]],
    planned: pd.DataFrame,
    ridden: pd.DataFrame,
    as_of: date,
) -> pd.DataFrame:
    """`planned` and `ridden` are rows of marts.rides, the first with their plan."""
    weeks = []
    for (name, rider), rides in plans.items():
        days = pd.date_range(min(ride.day for ride in rides), max(ride.day for ride in rides))
        is_due = pd.Series(days <= pd.Timestamp(as_of), days)
        plan = _by_day(planned[(planned.plan == name) & (planned.rider == rider)], days)
        parts = {
            "planned": plan,
            "due": plan.where(is_due, 0, axis=0),
            "done": _by_day(ridden[ridden.rider == rider], days).where(is_due, axis=0),
        }
        table = pd.concat([part.add_prefix(f"{kind}_") for kind, part in parts.items()], axis=1)
        by_week = table.groupby(days.to_period("W").start_time).sum(min_count=1).round(2)
        weeks.append(by_week.reset_index(names="week_start").assign(plan=name, rider=rider))
    return pd.concat(weeks)


def _by_day(rides: pd.DataFrame, days: pd.DatetimeIndex) -> pd.DataFrame:
    amounts = pd.DataFrame({"h": rides.recorded_s / 3600, "load": rides.training_load})
    return amounts.groupby(rides.ride_date).sum().reindex(days, fill_value=0)
