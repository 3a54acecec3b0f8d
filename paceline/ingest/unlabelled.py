"""What the records give away about a file that does not say its sport or its setting."""

import numpy as np

from paceline.ingest.recording import Floats, Recording

ON_FOOT = "Not cycling, it seems: no sport named, no power, and the speed of a run or a walk."
STANDING = "Not cycling, it seems: no sport named, and no power, cadence or movement."

FASTEST_ON_FOOT_M_S = 5.5  # 20 km/h: nearly any ride has a faster half minute
WINDOW_S = 30
LEAST_WINDOWS = 20
METRES_PER_DEGREE = 111_195
# Zwift lays Watopia and Makuri over the Santa Cruz Islands.
ZWIFT_LATITUDES, ZWIFT_LONGITUDES = (-12.0, -10.5), (165.5, 167.2)


def why_not_a_ride(recording: Recording) -> str | None:
    if recording.sport or recording.readings("power_w").any():
        return None
    distance_m = _distance_m(recording)
    if _is_on_foot(recording.columns["clock_s"], distance_m):
        return ON_FOOT
    # A CSV has no place for a sport, so there the silence means nothing.
    signs = (recording.readings("cadence_rpm"), recording.readings("speed_m_s"), distance_m > 0)
    return None if recording.format == "csv" or any(sign.any() for sign in signs) else STANDING


def first_position(recording: Recording) -> tuple[float, float] | None:
    """Latitude and longitude. Devices without a fix write 0, 0 or an impossible value."""
    latitude, longitude = (recording.columns.get(name) for name in ("latitude", "longitude"))
    if latitude is None or longitude is None:
        return None
    fixes = np.flatnonzero((np.abs(latitude) <= 90) & (np.abs(longitude) <= 180) & (latitude != 0))
    return (float(latitude[fixes[0]]), float(longitude[fixes[0]])) if len(fixes) else None


def is_in_a_virtual_world(latitude: float, longitude: float) -> bool:
    (south, north), (west, east) = ZWIFT_LATITUDES, ZWIFT_LONGITUDES
    return south < latitude < north and west < longitude < east


def _is_on_foot(clock_s: Floats, distance_m: Floats) -> bool:
    """Ten minutes or more of moving, hardly any of it at a bicycle's speed."""
    known = np.isfinite(distance_m)
    clock_s, distance_m = clock_s[known], distance_m[known]
    marks = np.flatnonzero(np.diff(clock_s // WINDOW_S))
    with np.errstate(all="ignore"):
        speeds = np.diff(distance_m[marks]) / np.diff(clock_s[marks])
    moving = speeds[speeds > 0.5]
    return len(moving) >= LEAST_WINDOWS and float(np.mean(moving > FASTEST_ON_FOOT_M_S)) < 0.02


def _distance_m(recording: Recording) -> Floats:
    missing = np.full(recording.records, np.nan)
    if recording.readings("distance_m").any():
        return recording.columns["distance_m"]
    latitude = recording.columns.get("latitude", missing)
    longitude = recording.columns.get("longitude", missing)
    with np.errstate(all="ignore"):
        east = np.diff(longitude, prepend=np.nan) * np.cos(np.radians(latitude))
        return np.nancumsum(np.hypot(np.diff(latitude, prepend=np.nan), east)) * METRES_PER_DEGREE
