"""How a lap's effort was spread, whatever its level."""

import pandas as pd

from ml.laps.route import RouteLaps


def pacing(route: RouteLaps) -> pd.DataFrame:
    """By lap, as shares of its mean effort.

    unevenness: the mean change from one step to 15 seconds (three steps) later.
    climb_push: the effort on the steeper half of the route, less that on the other half.
    finish: the effort in the second half of the route, less that in the first.
    """
    steps = route.steps
    by_lap = steps.groupby("lap_id")[route.effort]
    effort = steps[route.effort] / by_lap.transform("mean")

    def contrast(chosen: pd.Series) -> pd.Series:
        inside, outside = effort.where(chosen), effort.mask(chosen)
        return inside.groupby(steps.lap_id).mean() - outside.groupby(steps.lap_id).mean()

    change = effort.groupby(steps.lap_id).diff(3).abs()
    traits = {
        "unevenness": change.groupby(steps.lap_id).mean(),
        "climb_push": contrast(steps.grade_pct > steps.grade_pct.median()),
        "finish": contrast(steps.from_m > steps.to_m.max() / 2),
    }
    return pd.DataFrame(traits).reindex(route.laps.index).fillna(0).astype(float)
