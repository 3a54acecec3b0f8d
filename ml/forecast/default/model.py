"""`default` as a model: tuned per duration, then asked about each rider."""

import numpy as np
import pandas as pd

from ml.forecast.default import terms
from ml.forecast.default.process import predict
from ml.forecast.default.tuning import tune
from ml.forecast.evidence import Fold
from ml.forecast.unseen import unseen_spread

MEMORY = pd.Timedelta(days=550)
SHORTEST_RIDE_S = 1200
UNSEEN_SPREAD = 0.2
SKETCH_SPREAD = 0.03


def default(fold: Fold) -> pd.DataFrame:
    """For a duration that none of the rider's rides has lasted, the answer is that of `last5`."""
    efforts = fold.efforts[fold.efforts.is_race | (fold.efforts.recorded_s >= SHORTEST_RIDE_S)]
    is_allowed = ~efforts.is_race | efforts.race_day_id.isin(fold.train.race_day_id)
    lessons = efforts[is_allowed & (efforts.day < fold.until)]
    remembered = efforts[efforts.day >= min(fold.until, fold.targets.cutoff.min()) - MEMORY]
    histories = dict(list(remembered.groupby(["rider", "duration_s"])))

    answers = pd.DataFrame({"power_w": fold.targets.last5_w, "spread": UNSEEN_SPREAD})
    for duration_s, of_duration in fold.targets.assign(is_race=True).groupby("duration_s"):
        tuning = tune(lessons[lessons.duration_s == duration_s])
        for rider, targets in of_duration.groupby("rider"):
            if (history := histories.get((rider, duration_s))) is None:
                continue
            targets = targets[targets.cutoff > history.day.min()]
            mean, spread = predict(
                tuning,
                terms.ridden_traits(history),
                np.log(history.power_w.to_numpy()),
                terms.traits_of(targets, targets.race_date) | {"shortness": np.zeros(len(targets))},
                (targets.cutoff - pd.Timestamp(0)).dt.days.to_numpy(dtype=float),
            )
            sketched = SKETCH_SPREAD * (targets.course_source == "numbers").to_numpy()
            answers.loc[targets.index] = np.column_stack([np.exp(mean), np.hypot(spread, sketched)])
    return answers.assign(
        spread=np.hypot(answers.spread, unseen_spread(fold.targets, fold.efforts))
    )
