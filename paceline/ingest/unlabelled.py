"""What the records give away about a file that does not say its sport or its setting."""

from typing import NamedTuple

import numpy as np

from paceline.ingest.recording import Floats, Recording

RUNNING = "A run, it seems: no sport named, no power, and a runner's stride throughout."
NO_CYCLING = "Its sport is given as other, and it has neither power nor a bicycle's speed."
UNKNOWN_SPORT = "Its sport is given as `{}`, and its records show no sign of cycling."

FORMATS_THAT_MUST_NAME_A_SPORT = {"fit", "tcx"}
FASTEST_ON_FOOT_M_S = 5.5  # 20 km/h
FASTEST_TYPICAL_ON_A_BICYCLE_M_S = 16.7  # 60 km/h
RUNNING_CADENCE = (70, 105)  # of one foot
LONGEST_RUNNING_CYCLE_M = 3.2  # two steps. One turn of the cranks on the level goes further
STEEPEST_LEVEL = 0.02
WINDOW_S = 30
LEAST_WINDOWS = 20
METRES_PER_DEGREE = 111_195
# Zwift lays Watopia and Makuri over the Santa Cruz Islands.
ZWIFT_LATITUDES, ZWIFT_LONGITUDES = (-12.0, -10.5), (165.5, 167.2)


def why_not_a_ride(recording: Recording) -> str | None:
    """Only on evidence: slowness alone may be a long climb or a rough trail."""
    if sport := recording.sport:
        is_ride = sport.is_known or shows_cycling(recording)
        return None if is_ride else UNKNOWN_SPORT.format(sport.name)
    if recording.readings("power_w").any():
        return None
    windows = _windows(recording)
    is_slow = _is_slow(windows)
    if is_slow and _has_a_runners_stride(windows):
        return RUNNING
    is_on_a_trainer = not len(windows.speed_m_s) and recording.readings("cadence_rpm").any()
    if is_slow and recording.format in FORMATS_THAT_MUST_NAME_A_SPORT and not is_on_a_trainer:
        return NO_CYCLING
    return None


def shows_cycling(recording: Recording) -> bool:
    """Power, a bicycle's speed, or cranks that turn on the spot or go further than a stride."""
    if recording.readings("power_w").any():
        return True
    windows = _windows(recording)
    if not len(windows.speed_m_s):
        return bool(recording.readings("cadence_rpm").any())
    if not _is_slow(windows):
        return bool(np.median(windows.speed_m_s) <= FASTEST_TYPICAL_ON_A_BICYCLE_M_S)
    turning = windows.cadence_rpm > RUNNING_CADENCE[0] / 2  # a rower's stroke is slower
    cycle_m = 60 * windows.speed_m_s[turning] / windows.cadence_rpm[turning]
    return bool(len(cycle_m) and np.median(cycle_m) > LONGEST_RUNNING_CYCLE_M)


def first_position(recording: Recording) -> tuple[float, float] | None:
    """Latitude and longitude. Devices without a fix write 0, 0 or an impossible value."""
    latitude, longitude = recording.column("latitude"), recording.column("longitude")
    fixes = np.flatnonzero((np.abs(latitude) <= 90) & (np.abs(longitude) <= 180) & (latitude != 0))
    return (float(latitude[fixes[0]]), float(longitude[fixes[0]])) if len(fixes) else None


def is_in_a_virtual_world(latitude: float, longitude: float) -> bool:
    (south, north), (west, east) = ZWIFT_LATITUDES, ZWIFT_LONGITUDES
    return south < latitude < north and west < longitude < east


class _Windows(NamedTuple):
    """The half minutes in which the recording moves."""

    speed_m_s: Floats
    cadence_rpm: Floats
    grade: Floats


def _windows(recording: Recording) -> _Windows:
    distance_m = _distance_m(recording)
    known = np.flatnonzero(np.isfinite(distance_m))
    marks = known[np.flatnonzero(np.diff(recording.column("clock_s")[known] // WINDOW_S))]
    covered_m = np.diff(distance_m[marks])
    with np.errstate(all="ignore"):
        speed_m_s = covered_m / np.diff(recording.column("clock_s")[marks])
        grade = np.diff(recording.column("altitude_m")[marks]) / covered_m
    moving = speed_m_s > 0.5
    return _Windows(
        speed_m_s[moving], recording.column("cadence_rpm")[marks[1:]][moving], grade[moving]
    )


def _is_slow(windows: _Windows) -> bool:
    fast = np.count_nonzero(windows.speed_m_s > FASTEST_ON_FOOT_M_S)
    return bool(fast <= len(windows.speed_m_s) / 50)


def _has_a_runners_stride(windows: _Windows) -> bool:
    """For ten minutes off any climb, with hardly a moment of coasting."""
    level = ~(windows.grade > STEEPEST_LEVEL)
    cadence = windows.cadence_rpm[level]
    cadence = np.where(cadence > 2 * RUNNING_CADENCE[0], cadence / 2, cadence)  # both feet counted
    cycle_m = 60 * windows.speed_m_s[level] / np.maximum(cadence, 1)
    is_running_cadence = np.clip(cadence, *RUNNING_CADENCE) == cadence
    striding = is_running_cadence & (cycle_m <= LONGEST_RUNNING_CYCLE_M)
    return len(striding) >= LEAST_WINDOWS and float(np.mean(striding)) >= 0.9


def _distance_m(recording: Recording) -> Floats:
    if recording.readings("distance_m").any():
        return recording.column("distance_m")
    latitude, longitude = recording.column("latitude"), recording.column("longitude")
    with np.errstate(all="ignore"):
        east = np.diff(longitude, prepend=np.nan) * np.cos(np.radians(latitude))
        return np.nancumsum(np.hypot(np.diff(latitude, prepend=np.nan), east)) * METRES_PER_DEGREE
