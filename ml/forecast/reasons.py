"""Why a forecast is what it is.

The model takes whatever it is not told to be as on the rider's usual race day. So it is asked
with nothing told, and again as each fact is added. The steps multiply to the whole difference.
"""

import numpy as np
import pandas as pd

FACTS = {
    "time trial": ["is_time_trial"],
    "terrain": ["demand", "biggest_climb_m", "elevation_gain_m"],
    "length": ["distance_km", "reference_s"],
    "altitude": ["key_altitude_m"],
    "day": ["days_into_race"],
    "camp": ["altitude_days"],
    "freshness": ["eve_load_share", "form_share"],
}
LAST_STEP = len(FACTS)
QUOTED_DURATION_S = 900
SMALLEST_EFFECT_PCT = 0.5
MOST_EFFECTS = 4


def steps(targets: pd.DataFrame) -> pd.DataFrame:
    """The targets once per step. Step n is told the first n facts."""
    groups = list(FACTS.values())
    return pd.concat(
        targets.assign(step=step, **{column: np.nan for group in groups[step:] for column in group})
        for step in range(LAST_STEP + 1)
    )


def explain(answers: pd.DataFrame, forecasts: pd.DataFrame) -> pd.DataFrame:
    log_power = np.log(answers.set_index(["race_day_id", "duration_s", "step"]).power_w).unstack()
    rows = []
    for race_day_id, stage in forecasts.groupby("race_day_id"):
        by_step = log_power.loc[race_day_id].to_numpy()
        day = stage.iloc[np.argmin(abs(stage.duration_s - QUOTED_DURATION_S))]
        effects = dict(zip(FACTS, np.diff(by_step).mean(axis=0), strict=True))
        effects["record"] = np.log(stage.power_w).mean() - by_step[:, -1].mean()
        usual_w = np.exp(log_power.loc[(race_day_id, day.duration_s), 0])
        rows += [
            {"race_day_id": race_day_id, "reason_rank": rank, "rider": day.rider, **reason}
            for rank, reason in enumerate([_level(day, usual_w), *_effects(day, effects)], 1)
        ]
    return pd.DataFrame(rows)


def _level(day: pd.Series, usual_w: float) -> dict[str, object]:
    count = day.earlier_race_days
    basis = f"{count} earlier race day{'s' * int(count != 1)}" if count else "no race day yet"
    return {
        "reason": (
            f"On a usual race day, this rider's present level gives about {usual_w:.0f} W for "
            f"{day.duration_s // 60} minutes. That rests on their training and {basis}."
        ),
        "effect_pct": np.nan,
    }


def _effects(day: pd.Series, effects: dict[str, float]) -> list[dict[str, object]]:
    subjects = {
        "time trial": "Riding against the clock" if day.is_time_trial else "Racing in a bunch",
        "terrain": f"The terrain, whose biggest climb gains {day.biggest_climb_m:,.0f} m,",
        "length": f"The length of the stage, {day.distance_km:.0f} km,",
        "altitude": f"Altitude, with the hardest stretch near {day.key_altitude_m:,.0f} m,",
        "day": f"Being on day {day.days_into_race + 1:.0f} of the race",
        "camp": (
            f"Training at altitude before the race, for {day.altitude_days:.0f} days,"
            if day.altitude_days >= 1.5
            else "Coming without an altitude camp"
        ),
        "freshness": "Being fresher than usual" if effects["freshness"] > 0 else "Recent load",
        "record": (
            f"Leaning {day.lean:.0%} on the last five race days, as past forecasts advise,"
            if day.lean
            else "A correction for the errors of past forecasts"
        ),
    }
    by_size = sorted(effects, key=lambda fact: -abs(effects[fact]))[:MOST_EFFECTS]
    percents = {fact: round(100 * np.expm1(effects[fact]), 1) for fact in by_size}
    return [
        {
            "reason": f"{subjects[fact]} {'adds' if pct > 0 else 'costs'} {abs(pct)}%.",
            "effect_pct": pct,
        }
        for fact, pct in percents.items()
        if abs(pct) >= SMALLEST_EFFECT_PCT
    ]
