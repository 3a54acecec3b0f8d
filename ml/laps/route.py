"""A route's laps under one configuration: which channels and laps count, and their series."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ml.laps.model import Array

CHANNEL_NAMES = {
    "speed_m_s": "speed",
    "heart_rate_bpm": "heart rate",
    "power_w": "power",
    "grade_pct": "grade",
}
CONFIGURATIONS = {
    "A": ("speed_m_s", "heart_rate_bpm", "power_w"),
    "B": ("speed_m_s", "heart_rate_bpm", "power_w", "grade_pct"),
}


@dataclass(frozen=True)
class RouteLaps:
    route: str
    configuration: str
    basis: str
    """What a kept model must have been fitted on: see StyleModel."""
    channels: pd.DataFrame
    """The mean and deviation of each channel that is used, by its name."""
    passes: pd.DataFrame
    """Every lap by lap_id, in the order ridden, with the `reason` that leaves it out or ''."""
    steps: pd.DataFrame
    sections: pd.DataFrame

    @cached_property
    def laps(self) -> pd.DataFrame:
        return self.passes[self.passes.reason == ""]

    @property
    def measures(self) -> list[str]:
        """The columns of `laps` that hold the means of those channels."""
        return ["speed_kmh", *self.channels.index.intersection(["heart_rate_bpm", "power_w"])]

    @property
    def effort(self) -> str:
        """The channel that best shows pacing."""
        return "power_w" if "power_w" in self.channels.index else "speed_m_s"

    @cached_property
    def series(self) -> list[Array]:
        """Each lap as (step, channel). A sensor's short silence is bridged with a line."""
        readings = self.steps[self.channels.index].to_numpy(np.float32)
        rows = self.steps.groupby("lap_id").indices
        return [np.apply_along_axis(_bridge, 0, readings[rows[lap]]) for lap in self.laps.index]

    @cached_property
    def digests(self) -> Array:
        """A lap is known by its readings, so it is new again once a correction changes them."""
        return np.array([hashlib.sha256(lap.tobytes()).hexdigest()[:16] for lap in self.series])


def exclusion_reasons(laps: pd.DataFrame, channels: list[str], window_steps: int) -> pd.Series:
    """Why each lap cannot be clustered, or the empty string."""
    lacking = {
        "heart_rate_bpm": laps.heart_rate_bpm.isna(),
        "power_w": laps.power_w.isna(),
        "grade_pct": ~laps.has_grade,
    }
    faults = pd.DataFrame(
        {"a long stop": laps.has_long_stop, "too short to describe": laps.steps < window_steps}
        | {f"no {CHANNEL_NAMES[name]}": lacking[name] for name in channels if name in lacking}
    )
    reasons = [in_words(list(faults.columns[row])).capitalize() for row in faults.to_numpy(bool)]
    return pd.Series(reasons, index=laps.index, dtype=str)


def in_words(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _bridge(readings: Array) -> Array:
    known = np.flatnonzero(~np.isnan(readings))
    return np.interp(np.arange(len(readings)), known, readings[known]).astype(np.float32)
