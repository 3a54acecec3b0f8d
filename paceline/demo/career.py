"""One rider through the calendar: training changes fitness, and fitness changes the rides."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from paceline.demo.body import Body, Nature
from paceline.demo.ride import Ride, simulate_ride
from paceline.demo.riders import Rider
from paceline.demo.season import CAMP, HOME, Outing, Season


@dataclass(frozen=True)
class Day:
    day: date
    rider: Rider
    """With that day's critical power."""
    camp_gain: float
    sleep_altitude_m: float
    fatigue: float
    """1 at the usual load."""
    outing: Outing | None
    ride: Ride | None


def live(rng: np.random.Generator, rider: Rider, season: Season) -> Iterator[Day]:
    races = [race for race in season.races if rider.key in race.starters]
    stages = {stage.day: stage for race in races for stage in race.stages}
    camp_days = {day for race in races if rider.key in race.campers for day in race.build_days}
    own_rng = np.random.default_rng([season.seed, *rider.key.encode()])
    body = Body(Nature.drawn(own_rng, season.camp_benefit), season.usual_load)
    for day in season.calendar:
        place, stage = CAMP if day in camp_days else HOME, stages.get(day)
        height_m = stage.course.altitude_m.max() if stage else place.altitude_m
        gain, share = body.camp_gain(height_m), body.power_share(height_m)
        today = replace(rider, critical_power_w=rider.critical_power_w * share)
        ride, load = None, 0.0
        if outing := season.outing(rng, today, day, place, stage):
            ride = simulate_ride(rng, outing.rider, outing.workout)
            load = 100 * ((ride.columns["power_w"] / today.critical_power_w) ** 2).sum() / 3600
        yield Day(day, today, gain, place.altitude_m, body.fatigue, outing, ride)
        body.live(load, place.altitude_m)
