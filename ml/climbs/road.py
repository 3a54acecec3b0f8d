"""A stretch of road as cells of even grade, and the time that it takes at an even power."""

from dataclasses import dataclass, field, fields

import numpy as np

from ml.climbs.physics import Number, Riding, air_density
from ml.forecast.evidence import Floats

STEEPEST = 0.25
FASTEST_M_S = 20.0


@dataclass(frozen=True)
class Road:
    """Each array has a value for each cell."""

    run_m: Floats
    grade: Floats
    density: Floats
    headwind_m_s: Floats
    limit_m_s: Floats = field(repr=False)
    """The fastest that a sane rider takes it."""

    @classmethod
    def of(cls, distances_m: Floats, altitudes_m: Floats, temperature_c: float = np.nan) -> "Road":
        """In still air, and without bends."""
        run_m, altitudes_m = np.diff(distances_m).astype(float), np.asarray(altitudes_m, float)
        grade = np.clip(np.diff(altitudes_m) / run_m, -STEEPEST, STEEPEST)
        density = air_density(altitudes_m[1:], temperature_c)
        return cls(run_m, grade, density, 0 * run_m, np.full(len(run_m), FASTEST_M_S))

    def __getitem__(self, cells: slice) -> "Road":
        return Road(*(getattr(self, column.name)[cells] for column in fields(self)))

    def riding(self, mass_kg: Number, cda_m2: Number) -> Riding:
        return Riding(mass_kg, cda_m2, self.grade, self.density, self.headwind_m_s)

    def times_s(self, mass_kg: float, cda_m2: float, power_w: float) -> Floats:
        """Of each cell, at its settled speed."""
        speed_m_s = self.riding(mass_kg, cda_m2).speed_m_s(power_w)
        return np.asarray(self.run_m / np.minimum(speed_m_s, self.limit_m_s))
