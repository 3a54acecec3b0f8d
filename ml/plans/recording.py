"""The samples that a head unit would record on a planned ride."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time

import numpy as np
import pandas as pd

from ml.plans.squad import Squad
from paceline.ingest.plans.reading import PlannedRide

SPEED_M_S = 8.0
HIGHEST_HILL_M = 400
FIRST_START = time(1, tzinfo=UTC)
BREAK_S = 600

Recording = tuple[date, float | None, pd.DataFrame]
"""A ride's day, the rider's FTP then or latest, and its samples. No FTP, no power."""


def record(rides: Iterable[PlannedRide], squad: Squad) -> Iterator[Recording]:
    """One rider's rides. Those of one day follow each other."""
    busy_s = Counter[date]()
    for ride in rides:
        if ride.duration_s:
            samples = (
                described(ride, squad) if ride.like is None else repeated(ride, ride.like, squad)
            )
            second = np.arange(ride.duration_s)
            start_s = datetime.combine(ride.day, FIRST_START).timestamp() + busy_s[ride.day]
            busy_s[ride.day] += ride.duration_s + BREAK_S
            samples = samples.assign(clock_s=start_s + second, distance_m=SPEED_M_S * second)
            yield ride.day, squad.ftp_w(ride.rider, ride.day), samples


def described(ride: PlannedRide, squad: Squad) -> pd.DataFrame:
    """Efforts are spread evenly through the ride, and the climbing over equal hills."""
    second, home_m = np.arange(ride.duration_s), squad.home_m(ride.rider)
    hills = np.ceil(ride.climbing_m / HIGHEST_HILL_M)
    hill_share = 1 - np.abs(2 * (second * hills / ride.duration_s % 1) - 1)
    base_m = home_m if ride.altitude_m is None else ride.altitude_m
    altitude_m = base_m + hill_share * ride.climbing_m / max(hills, 1)

    # A share of FTP is of the FTP that is left at that height.
    ftp_w = squad.ftp_w(ride.rider, ride.day) or np.nan
    ftp_here_w = ftp_w * squad.power_left(altitude_m) / squad.power_left(home_m)
    power_w = ride.intensity * ftp_here_w
    easy_s = ride.duration_s - sum(effort.duration_s for effort in ride.efforts)
    end = 0
    for effort in ride.efforts:
        start = end + easy_s // (len(ride.efforts) + 1)
        end = start + effort.duration_s
        power_w[start:end] = effort.level * (1 if effort.is_watts else ftp_here_w[start:end])
    return pd.DataFrame({"power_w": power_w, "altitude_m": altitude_m})


def repeated(ride: PlannedRide, like: int, squad: Squad) -> pd.DataFrame:
    """A past ride without its pauses, moved so that it starts at the planned altitude, if any."""
    seconds = squad.seconds(like)[: ride.duration_s]
    if squad.rides.is_indoor[squad.rides.ride_id == like].any():
        seconds = seconds.assign(altitude_m=np.nan)
    if ride.altitude_m is None:
        return seconds
    ridden_m = seconds.altitude_m.ffill().bfill().fillna(squad.home_m(ride.rider))
    altitude_m = ridden_m - ridden_m.iloc[0] + ride.altitude_m
    power_w = seconds.power_w * squad.power_left(altitude_m) / squad.power_left(ridden_m)
    return seconds.assign(altitude_m=altitude_m, power_w=power_w)
