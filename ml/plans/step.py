"""Each plan against training as usual."""

import pandas as pd

from ml.plans.scenarios import Measure, Plans, play_out
from ml.plans.squad import Squad
from ml.plans.training_effect import fit_effect
from ml.plans.verdicts import judge
from paceline.settings import Settings


def compare(
    plans: Plans, squad: Squad, measure: Measure, settings: Settings
) -> dict[str, pd.DataFrame]:
    """The tables of `scores`, by name."""
    outcome = play_out(plans, squad, measure, settings.thresholds["pair_window_days"])
    effect = fit_effect(squad.doses.dropna(subset="gain_pct"), settings)
    named = pd.DataFrame(
        {
            (name, rider, pd.Timestamp(ride.day))
            for (name, rider), own in plans.items()
            for ride in own
        },
        columns=["plan", "rider", "ride_date"],
    )
    return {
        "planned_rides": pd.concat([outcome.rides, named]),
        "plan_verdicts": judge(outcome, effect, squad.rides, settings),
    }
