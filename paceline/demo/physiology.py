"""What a rider can do, and how fast it moves a bicycle."""

import numpy as np
from scipy.signal import lfilter

from paceline.demo.courses import Floats

BICYCLE_KG = 8.0
GRAVITY = 9.81
ROLLING_RESISTANCE = 0.004
TOP_SPEED_M_S = 20.0


def altitude_share(altitude_m: Floats) -> Floats:
    """Of sea-level power: 100 − 4.07x − 1.43x² + 0.178x³ per cent at x km (Bassett et al. 1999)."""
    return np.polyval([0.178, -1.43, -4.07, 100], np.maximum(altitude_m, 0) / 1000) / 100


def fatigue_share(unfatigued_j: Floats, loss_per_kj: float) -> Floats:
    """1 − loss × work done. That share slows the work itself, which makes it an exponential."""
    return np.exp(-loss_per_kj * unfatigued_j.cumsum() / 1000)


def w_prime_spent(power_w: Floats, critical_power_w: float, w_prime_j: float) -> Floats:
    """Each second, spent ← spent × (1 − (CP − P)⁺ / W′) + (P − CP)⁺."""
    excess = power_w - critical_power_w
    kept = np.cumprod(1 + np.minimum(excess, 0) / w_prime_j)
    return kept * np.cumsum(np.maximum(excess, 0) / kept)


def within_w_prime(
    power_w: Floats, critical_power_w: float, w_prime_j: float, share: float
) -> Floats:
    """Shrink everything above critical power until no more than that share of W′ is ever spent."""
    deepest = w_prime_spent(power_w, critical_power_w, w_prime_j).max()
    shrink = 1 - share * w_prime_j / max(deepest, share * w_prime_j)
    return power_w - shrink * np.maximum(power_w - critical_power_w, 0)


def speed(
    power_w: Floats, grade: Floats, altitude_m: Floats, weight_kg: float, drag_area_m2: float
) -> Floats:
    """The root of P = ½ρ·CdA·v³ + m·g·(grade + Crr)·v, by Newton's method from above."""
    air = 0.5 * 1.225 * np.exp(-altitude_m / 10_400) * drag_area_m2
    road = (weight_kg + BICYCLE_KG) * GRAVITY * (grade + ROLLING_RESISTANCE)
    root = np.full(len(grade), 30.0)
    for _ in range(7):
        drag = air * root * root
        root = (2 * drag * root + power_w) / (3 * drag + road)
    return np.clip(root, 1.5, TOP_SPEED_M_S)


def heart_rate(intensity: Floats, max_bpm: float) -> Floats:
    """Follows the share of critical power half a minute behind, and drifts up with the hours."""
    hours = np.arange(len(intensity)) / 3600
    settled = np.minimum(0.42 + 0.49 * intensity + 0.008 * hours, 1)
    return max_bpm * (0.5 + lag(settled - 0.5, 30))


def lag(signal: Floats, steps: float) -> Floats:
    """A first-order response that starts from zero."""
    return lfilter([1 / steps], [1, 1 / steps - 1], signal)
