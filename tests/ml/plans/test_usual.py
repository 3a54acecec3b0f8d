from datetime import date

import pandas as pd

from ml.plans.usual import typical_week, usual_rides

SUNDAY = date(2024, 6, 30)


def saturdays(*weeks):
    """Latest first: each week's load, seconds at altitude, and whether it was a race."""
    rides = pd.DataFrame(weeks, columns=["training_load", "high_altitude_s", "is_race"])
    ride_date = pd.Timestamp("2024-06-29") - pd.to_timedelta(7 * rides.index, "D")
    return rides.assign(ride_id=rides.index, rider="ana", ride_date=ride_date, recorded_s=7200)


def test_usual_is_neither_the_last_race_nor_the_last_camp_nor_an_extreme():
    rides = saturdays(
        (300, 0, True), (300, 7200, False), (100, 0, False), (320, 0, False), (600, 0, False)
    )
    assert list(typical_week(rides, SUNDAY).ride_id) == [3]


def test_a_rider_who_races_every_week_still_has_a_usual_one():
    assert list(typical_week(saturdays((300, 0, True)), SUNDAY).ride_id) == [0]


def test_the_week_repeats_by_weekday():
    days = pd.date_range("2024-07-01", "2024-07-14").date
    rides = usual_rides(saturdays((300, 0, False)), days)
    assert [ride.day for ride in rides] == [date(2024, 7, 6), date(2024, 7, 13)]
