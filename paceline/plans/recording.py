"""The samples that a head unit would record on a planned ride."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from paceline.plans.reading import PlannedRide

SPEED_M_S = 8.0
HIGHEST_HILL_M = 400


def described(ride: PlannedRide, ftp_w: float, home_m: float) -> pd.DataFrame:
    """Efforts are spread evenly through the ride, and the climbing over equal hills."""
    second = np.arange(ride.duration_s)
    hills = np.ceil(ride.climbing_m / HIGHEST_HILL_M)
    hill_share = 1 - np.abs(2 * (second * hills / ride.duration_s % 1) - 1)
    base_m = home_m if ride.altitude_m is None else ride.altitude_m
    altitude_m = base_m + hill_share * ride.climbing_m / max(hills, 1)

    # A share of FTP is of the FTP that is left at that height.
    ftp_here_w = ftp_w * _power_left(altitude_m) / _power_left(home_m)
    power_w = ride.intensity * ftp_here_w
    easy_s = ride.duration_s - sum(effort.duration_s for effort in ride.efforts)
    end = 0
    for effort in ride.efforts:
        start = end + easy_s // (len(ride.efforts) + 1)
        end = start + effort.duration_s
        power_w[start:end] = effort.level * (1 if effort.is_watts else ftp_here_w[start:end])
    return pd.DataFrame(
        {"power_w": power_w, "distance_m": SPEED_M_S * second, "altitude_m": altitude_m}
    )


def repeated(ride: PlannedRide, seconds: pd.DataFrame, home_m: float) -> pd.DataFrame:
    """A past ride without its pauses, moved so that it starts at the planned altitude, if any."""
    seconds = seconds[: ride.duration_s].assign(distance_m=SPEED_M_S * np.arange(ride.duration_s))
    if ride.altitude_m is None:
        return seconds
    ridden_m = seconds.altitude_m.ffill().bfill().fillna(home_m)
    altitude_m = ridden_m - ridden_m.iloc[0] + ride.altitude_m
    power_w = seconds.power_w * _power_left(altitude_m) / _power_left(ridden_m)
    return seconds.assign(altitude_m=altitude_m, power_w=power_w)


def _power_left(altitude_m: ArrayLike) -> NDArray[np.float64]:
    """Per cent of sea-level power, unacclimatised (Bassett et al. 1999)."""
    km = np.maximum(altitude_m, 0) / 1000
    return np.asarray(100 - 4.07 * km - 1.43 * km**2 + 0.178 * km**3)
