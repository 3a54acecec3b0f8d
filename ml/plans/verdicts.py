"""Each plan against training as usual, in figures and in words."""

import numpy as np
import pandas as pd

from ml.plans.scenarios import RACE, USUAL, Outcome
from ml.plans.training_effect import TrainingEffect, doses_of
from paceline.settings import Settings

NOISE = "within the noise"
SMALLEST_CLAIM_PCT = 0.5
SHOWN_DOSES = ["ride_h", "training_load", "altitude_days"]
RIDE_MEASURES = {
    "recorded_s": "the length of a ride",
    "intensity": "the intensity of a ride",
    "mean_altitude_m": "the altitude of a ride",
}
RIDE_MARGIN = 1.1


def judge(
    outcome: Outcome, effect: TrainingEffect, ridden: pd.DataFrame, settings: Settings
) -> pd.DataFrame:
    """A row per plan, rider and race: those of scores.plan_verdicts."""
    totals = outcome.doses.set_index(["plan", *RACE])
    doses = doses_of(totals, settings)
    hardest = ridden[~ridden.is_ftp_provisional][list(RIDE_MEASURES)].max()
    rows = []
    for (plan, rider, start), total in totals.query("plan != @USUAL").iterrows():
        own, usual = (plan, rider, start), (USUAL, rider, start)
        change, reach = effect.difference((doses.loc[own] - doses.loc[usual]).to_numpy())
        mid, low, high = (100 * np.expm1([change, change - reach, change + reach])).round(2)
        is_clear = low * high > 0 and abs(mid) >= SMALLEST_CLAIM_PCT
        verdict = ("higher" if mid > 0 else "lower") if is_clear else NOISE

        rides = outcome.rides[(outcome.rides.plan == plan) & (outcome.rides.rider == rider)]
        is_beyond = rides[list(RIDE_MEASURES)].max() > RIDE_MARGIN * hardest
        unseen = effect.unseen(doses.loc[own]) if effect.has_evidence else []
        unseen += [words for measure, words in RIDE_MEASURES.items() if is_beyond[measure]]
        rows.append(
            {"plan": plan, "rider": rider, "race_start_date": start, "race_id": int(total.race_id)}
            | {"difference_pct": mid, "difference_low_pct": low, "difference_high_pct": high}
            | {"verdict": verdict, "is_out_of_range": bool(unseen) or not effect.has_evidence}
            | {"statement": _statement(verdict, (mid, low, high), unseen, effect.has_evidence)}
            | total[SHOWN_DOSES].round(1).to_dict()
            | totals.loc[usual][SHOWN_DOSES].round(1).add_prefix("usual_").to_dict()
        )
    return pd.DataFrame(rows)


def _statement(
    verdict: str, figures: tuple[float, float, float], unseen: list[str], has_evidence: bool
) -> str:
    mid, low, high = figures
    interval = f"95% interval {low:+.1f}% to {high:+.1f}%"
    if not has_evidence:
        said = "There are too few past races to tell what training does to a race day."
    elif verdict == NOISE:
        said = (
            f"The difference from training as usual is within the noise: {mid:+.1f}%, {interval}."
        )
    else:
        said = f"About {abs(mid):.1f}% {verdict} than with training as usual ({interval})."
    if unseen:
        said += f" The plan lies outside anything in the data, in {' and '.join(unseen)}."
    return said
