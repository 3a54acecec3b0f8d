"""Faults to plant in a real ride. Each takes its records, a size, and a place from 0 to 1.

It returns the files that the devices would have left. Size 1 is that of ../shared/faults.
"""

import numpy as np
import pandas as pd

SENSORS = ["power_w", "heart_rate_bpm", "cadence_rpm"]


def during(ride, seconds, place):
    """A stretch that begins while the rider pedals."""
    pedalling = ride.second[(ride.power_w > 50) & (ride.second < ride.second.max() - seconds)]
    start = pedalling.iloc[int(place * len(pedalling))] if len(pedalling) else 0
    return ride.second.between(start, start + seconds - 1)


def frozen(ride, size, place):
    stuck = during(ride, 2040 * size, place)
    ride.loc[stuck, "power_w"] = round(2 * ride.power_w.mean())
    for sensor in ("cadence_rpm", "speed_m_s"):
        ride.loc[stuck, sensor] = ride[sensor][stuck].iloc[0]
    return [ride]


def burst(power_w, seconds):
    def plant(ride, size, place):
        """At every other place the size is one of height, and else of length."""
        high, long = (size, 1) if int(place * 100) % 2 else (1, size)
        spike = during(ride, seconds * long, place)
        ride.loc[spike, "power_w"] = power_w * high + 10 * np.sin(ride.second[spike])
        return [ride]

    return plant


def miscalibrated(ride, size, place):
    return [ride.assign(power_w=ride.power_w * (1 + size))]


def coasting(ride, size, place):
    return [ride.assign(power_w=ride.power_w.mask((ride.cadence_rpm == 0) & (ride.power_w == 0)))]


def vehicle(seconds, speed_m_s, rise_m):
    def plant(ride, size, place):
        """Before the ride or after it."""
        side, second = (1 if place > 0.5 else -1), np.arange(1, seconds * size)
        edge = ride.ffill().bfill().iloc[-1 if side > 0 else 0]
        covered_m = np.cumsum(speed_m_s * (1 + 0.2 * np.sin(second / 40)))
        trip = pd.DataFrame({"second": edge.second + side * second}).assign(
            distance_m=edge.distance_m + side * covered_m,
            speed_m_s=np.gradient(covered_m) + 0 * edge.speed_m_s,
            altitude_m=edge.altitude_m + rise_m * second / seconds,
            latitude=edge.latitude + covered_m / 111_195,
            longitude=edge.longitude,
            power_w=0 * edge.power_w,
            cadence_rpm=0 * edge.cadence_rpm,
            heart_rate_bpm=(72 + 3 * np.sin(second / 9)) * np.sign(ride.heart_rate_bpm.max()),
        )
        both = pd.concat([ride, trip]).sort_values("second", kind="stable")
        return [both.assign(distance_m=both.distance_m - both.distance_m.min())]

    return plant


def restart(ride, size, place):
    lost = ride.second[during(ride, 90 * size, place)]
    later = ride[ride.second > lost.max()]
    return [
        ride[ride.second < lost.min()],
        later.assign(distance_m=later.distance_m - later.distance_m.min()),
    ]


def unit_dies(ride, size, place):
    """A watch goes on, with an altimeter of its own and no power."""
    watch = ride.assign(power_w=np.nan, cadence_rpm=np.nan, altitude_m=ride.altitude_m + 25)
    return [ride[ride.second < 5400 * size], watch]


def late_calibration(ride, size, place):
    return [ride.assign(altitude_m=ride.altitude_m + 1450 * size * (ride.second < 480 * place))]


def zero_altitude(ride, size, place):
    return [ride.assign(altitude_m=ride.altitude_m.mask(during(ride, 600 * size, place), 0))]


def dead_odometer(ride, size, place):
    """Without a GPS there is nothing to notice it by, or to fall back on."""
    dead = during(ride, 2880 * size, place) & ride.latitude.notna().any()
    steps_m = ride.distance_m.ffill().diff().mask(dead, 0)
    return [
        ride.assign(distance_m=steps_m.fillna(0).cumsum(), speed_m_s=ride.speed_m_s.mask(dead, 0))
    ]


def locked_pulse(ride, size, place):
    locked = during(ride, 300 * size, place)
    return [ride.assign(heart_rate_bpm=ride.heart_rate_bpm.mask(locked, 222))]


def sparse(ride, size, place):
    return [ride[ride.second % round(15 * size) == 0]]


KINDS = {
    "spike": burst(1900, 6),
    "long spike": burst(1400, 300),
    "stuck high": burst(2047, 70),
    "car": vehicle(2700, 22, 1000),
    "bus": vehicle(1200, 12, 0),
} | {
    plant.__name__: plant
    for plant in (
        *(frozen, miscalibrated, coasting, restart, unit_dies, late_calibration, zero_altitude),
        *(dead_odometer, locked_pulse, sparse),
    )
}
