import numpy as np
import pytest

from ml.climbs.physics import Riding, air_density


def test_the_worked_example_in_the_appendix_of_martin_1998():
    """Riding at 340° into 2.94 m/s of wind from 310°. The drag area includes the spokes'."""
    riding = Riding(90, 0.2565 + 0.0044, 0.003, 1.2234, 2.94 * np.cos(np.radians(30)), 0.0032)
    assert 8.36 * riding.drag_n(8.36) == pytest.approx(158.8, abs=0.2)
    assert riding.power_w(8.36, (8.45 - 8.28) / 56.42) == pytest.approx(213.3, abs=0.3)


def test_air_is_that_of_the_standard_atmosphere():
    assert air_density(np.array([0, 2000]), np.array([15, 2])) == pytest.approx(
        [1.225, 1.007], 1e-3
    )


def test_speed_undoes_power_uphill_downhill_and_in_any_wind():
    grade, wind, power_w = np.meshgrid(np.linspace(-0.1, 0.2, 13), [-8, 0, 8], [100, 300, 900])
    riding = Riding(75, 0.3, grade, 1.15, wind)
    assert riding.power_w(riding.speed_m_s(power_w)) == pytest.approx(power_w, abs=0.01)
