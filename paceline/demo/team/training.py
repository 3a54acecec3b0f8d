"""A professional's training week, and how each session is ridden."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from paceline.demo.courses import Place
from paceline.demo.ride import Effort, Workout
from paceline.demo.riders import Rider, Style
from paceline.demo.season import Outing
from paceline.demo.team.roads import training_loop

IN_TRAINING = Style("trains", climb_push=0.08)
LOOPS_OF_A_LENGTH = 3
TEST_WEEKS = 3
TESTS_S = ((120, 180), (300, 480), (720, 1200))
"""A test has one maximal effort of each pair."""
WARM_UP_M = 15_000


@dataclass(frozen=True)
class Session:
    kind: str
    hours: float
    intensity: float
    """The share of critical power between efforts."""
    repeats: int = 0
    minutes: int = 0
    target: float = 0.0
    """The efforts' share of critical power."""
    held: float = 1.0
    """The share of that target which the legs give."""

    @property
    def is_hilly(self) -> bool:
        return self.kind == "hills"

    def scaled(self, volume: float) -> "Session":
        """To the nearest quarter of an hour."""
        return replace(self, hours=round(4 * self.hours * volume) / 4)


RECOVERY = Session("recovery", 1.25, 0.5)
ENDURANCE = Session("endurance", 3.25, 0.64)
HILLS = Session("hills", 3.75, 0.64)
LONG = Session("hills", 5, 0.62)
THRESHOLD = Session("intervals", 3, 0.6, repeats=3, minutes=12, target=0.98)
AEROBIC_POWER = Session("intervals", 2.5, 0.6, repeats=5, minutes=4, target=1.11)
TEST = Session("test", 2.5, 0.62)
WEEK = (THRESHOLD, HILLS, RECOVERY, AEROBIC_POWER, ENDURANCE, LONG, None)


def usual_session(day: int, race_days: Collection[int]) -> Session | None:
    """Days are counted from any day on which the rider's week starts."""
    if day - 1 in race_days:
        # Between two stages, riders keep their legs turning.
        return RECOVERY if day + 1 in race_days else None
    if day + 1 in race_days or {day - 2, day - 3, day - 4} <= {*race_days}:
        return RECOVERY
    week, weekday = divmod(day, len(WEEK))
    return TEST if weekday == 0 and week % TEST_WEEKS == 0 else WEEK[weekday]


def train(rng: np.random.Generator, rider: Rider, session: Session, base: Place) -> Outing:
    km_h = (29.5 if session.is_hilly else 34) * (session.intensity / 0.65) ** 0.4
    km = 5 * round(session.hours * km_h * rng.uniform(0.92, 1.08) / 5)
    loop = training_loop(base, km, session.is_hilly, int(rng.integers(LOOPS_OF_A_LENGTH)))
    if session.kind == "test":
        efforts = [Effort(int(rng.choice(seconds)), WARM_UP_M) for seconds in TESTS_S]
    else:
        shares = session.target * session.held * rng.normal(1, 0.012, session.repeats)
        efforts = [Effort(60 * session.minutes, WARM_UP_M, share=share) for share in shares]
    workout = Workout(
        loop,
        session.intensity * rng.normal(1, 0.025),
        efforts,
        drag_area_m2=rng.normal(0.36, 0.02),
        variability=0.12,
        recovery_m=10_000 if session.kind == "test" else 2500,
        roughness=0.06,
    )
    return Outing(session.kind, replace(rider, style=IN_TRAINING), workout, presses_lap=True)
