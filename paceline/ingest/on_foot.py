"""Tells a run or a walk from a ride, for files that do not name their sport."""

import numpy as np

from paceline.ingest.recording import Floats, Recording

FASTEST_ON_FOOT_M_S = 5.5  # 20 km/h: nearly any ride has a faster half minute
WINDOW_S = 30
LEAST_WINDOWS = 20
METRES_PER_DEGREE = 111_195


def is_on_foot(recording: Recording) -> bool:
    """No power, and ten minutes or more of moving, hardly any of it at a bicycle's speed."""
    if recording.sport or recording.readings("power_w").any():
        return False
    clock_s, distance_m = recording.columns["clock_s"], _distance_m(recording)
    known = np.isfinite(distance_m)
    clock_s, distance_m = clock_s[known], distance_m[known]
    marks = np.flatnonzero(np.diff(clock_s // WINDOW_S))
    with np.errstate(all="ignore"):
        speeds = np.diff(distance_m[marks]) / np.diff(clock_s[marks])
    moving = speeds[speeds > 0.5]
    return len(moving) >= LEAST_WINDOWS and np.mean(moving > FASTEST_ON_FOOT_M_S) < 0.02


def _distance_m(recording: Recording) -> Floats:
    missing = np.full(recording.records, np.nan)
    if recording.readings("distance_m").any():
        return recording.columns["distance_m"]
    latitude = recording.columns.get("latitude", missing)
    longitude = recording.columns.get("longitude", missing)
    with np.errstate(all="ignore"):
        east = np.diff(longitude, prepend=np.nan) * np.cos(np.radians(latitude))
        return np.nancumsum(np.hypot(np.diff(latitude, prepend=np.nan), east)) * METRES_PER_DEGREE
