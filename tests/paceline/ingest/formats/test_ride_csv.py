from datetime import UTC, datetime

import numpy as np
import pytest

from paceline.ingest.formats import read_recording
from paceline.ingest.recording import UnreadableError
from paceline.settings.ingest import IngestSettings

START_S = datetime(2026, 3, 25, 23, 59, 59, tzinfo=UTC).timestamp()


def read(text, name="a.csv", encoding="utf-8"):
    return read_recording(name, text.encode(encoding), IngestSettings())


@pytest.mark.parametrize(
    "text",
    [
        "secs,km,power,alt\n0,1,250,990.5\n1,1.01,1100,\n",
        "Seconds;Distance (km);Watts;Höhe [m]\r\n0;1;250;990,5\r\n1;1,01;1.100;null\r\n",
        'Ride of Ana\n\nTime, Distance, Power, Elevation\n0,1000,250,990.5\n\n1,1010,"1,100"\n',
        "sep=;\nt;distance;power;alt\n0;1;250;990.5\n1;1.01;1100;\n",
        "Minutes\tMiles\tWatts\tAltitude (ft)\r0\t.621371\t250\t3249.672\r0.017\t.627585\t1100\t\r",
        "Elapsed Time,dist_m,power_w,altitude,enhanced_altitude\n"
        "0:00:00,1000,250,990.5,\n0:00:01,1010,1100,,",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_every_dialect_gives_the_same_ride(text, encoding):
    ride = read(text, encoding=encoding)
    expected = {
        "clock_s": [0, 1],
        "distance_m": [1000, 1010],
        "power_w": [250, 1100],
        "altitude_m": [990.5, np.nan],
    }
    assert (ride.columns.keys(), ride.damage) == (expected.keys(), None)
    for column, values in expected.items():
        np.testing.assert_allclose(ride.columns[column], values, atol=0.01, err_msg=column)


@pytest.mark.parametrize(
    ("heading", "first", "second", "clock"),
    [
        ("timestamp", "2026-03-25T23:59:59Z", "2026-03-26T00:00:00Z", "utc"),
        ("timestamp", "2026-03-26 01:59:59+02:00", "2026-03-26 02:00:00+02:00", "utc"),
        ("time", "Wed Mar 25 16:59:59 PDT 2026", "Wed Mar 25 17:00:00 PDT 2026", "utc"),
        ("time", "1774483199", "1774483200", "utc"),
        ("time", "1774483199000", "1774483200000", "utc"),
        ("timestamp", "1143417599", "1143417600", "utc"),
        ("Time (UTC)", "2026-03-25 23:59:59", "2026-03-26 00:00:00", "utc"),
        ("time", "25.03.2026 23:59:59", "26.03.2026 00:00:00", "local"),
        ("time", "3/25/2026 11:59:59 PM", "3/26/2026 12:00:00 AM", "local"),
        ("date,time", "2026-03-25,23:59:59", "2026-03-26,00:00:00", "local"),
        ("date,time", "2026-03-25,23:59:59", "2026-03-25,24:00:00", "local"),
        ("time", "23:59:59", "00:00:00", "local"),
    ],
)
def test_every_clock_gives_the_same_seconds(heading, first, second, clock):
    ride = read(f"{heading},power\n{first},200\n{second},210\n", "2026-03-25.csv")
    assert (ride.clock, ride.columns["clock_s"].tolist()) == (clock, [START_S, START_S + 1])


@pytest.mark.parametrize("speed", [10, 36, 22.37])
def test_a_bare_speed_is_in_the_unit_that_fits_the_distance(speed):
    ride = read(f"secs,km,speed\n0,0,{speed}\n1,0.01,{speed}\n")
    assert ride.columns["speed_m_s"] == pytest.approx([10, 10], abs=0.01)


def test_positions_come_in_degrees_or_semicircles():
    assert read("secs,lat\n0,−45.0\n1,−45.0\n").columns["latitude"][0] == -45
    assert read(f"secs,lat\n0,{-(2**29)}\n").columns["latitude"][0] == -45


def test_faults_of_the_clock_are_left_for_sql():
    seconds = [0, 1, 1, 1.5, 0, 1, 2, 2_000_000]
    ride = read("secs,power\n" + "".join(f"{second},9999\n" for second in seconds))
    assert ride.columns["clock_s"].tolist() == seconds
    assert set(ride.columns["power_w"]) == {9999}


@pytest.mark.parametrize(
    "text",
    [
        "Title,WorkoutDay,Distance,PowerAverage\nHills,2026-03-25,81000,210\n",
        "Timestamp,Type,Value\n2026-03-25 07:00:00,Weight,58\n",
        "timestamp,pulse\n2026-03-25 07:00:00,44\n2026-03-26 07:00:00,46\n",
        "date,distance,power\n2026-03-25,81,210\n2026-03-26,40,180\n",
    ],
)
def test_lists_and_diaries_are_no_rides(text):
    assert read(text).kind == "not_activity"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("power,hr\n200,140\n", "no time"),
        ("time,power\n25/03/2026 10:00,200\n", "no seconds"),
        ("time,power\n03/04/2026 10:00:00,200\n", "3 April or 4 March"),
    ],
)
def test_a_clock_that_cannot_be_trusted_is_refused(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(text)


def saved_by_a_spreadsheet(second, pads_all, has_hours):
    minutes = f"{second // 60}:{second % 60:02}"
    if has_hours and second >= 3600:
        return f"1:{second // 60 - 60:02}:{second % 60:02}"
    return f"{minutes}:00" if pads_all or second >= 24 * 60 else minutes


@pytest.mark.parametrize(("pads_all", "has_hours"), [(False, False), (True, False), (False, True)])
def test_minutes_that_a_spreadsheet_took_for_hours_are_minutes(pads_all, has_hours):
    seconds = list(range(5, 4000, 5))
    rows = "".join(f"{saved_by_a_spreadsheet(s, pads_all, has_hours)},200\n" for s in seconds)
    assert read(f"Time,Watts\n{rows}").columns["clock_s"].tolist() == seconds


def test_a_ride_of_over_a_day_keeps_its_hours():
    seconds = list(range(0, 90_000, 30))
    rows = "".join(f"{s // 3600}:{s // 60 % 60:02}:{s % 60:02},200\n" for s in seconds)
    assert read(f"Time,Watts\n{rows}").columns["clock_s"].tolist() == seconds


@pytest.mark.parametrize(
    "top",
    [
        "Workout (min),Watts",
        "Version,Date/Time,Km,Minutes\n6,2026-03-25 09:00:00,0,0\nName,Zone 1\n,0\nMinutes,Watts",
        "Time,Km,Watts,HR,Cadence\n1:00:00,30,200,140,90\n\nMinutes,Watts",
    ],
)
def test_the_ride_is_found_under_other_tables_and_an_odd_heading(top):
    ride = read(top + "".join(f"\n{tenth / 10},200" for tenth in range(100)))
    assert ride.columns["clock_s"].tolist() == list(range(0, 600, 6))
    assert ride.columns["power_w"].tolist() == [200] * 100


@pytest.mark.parametrize(
    ("heading", "row", "cause"),
    [
        ("secs,power", "{}h,200", "Only 10 of its 100 records have a time"),
        ("secs,km", "{},far", "Only 10 of its 100 records have a reading"),
        ("secs,power,hr", "{},200 W,140", "under `power`, such as `200 W`"),
        ("Workout,hr", "{},140", "no time"),
        ("czas,moc", "{},200", "no heading names a reading"),
    ],
)
def test_a_file_that_is_mostly_not_understood_fails(heading, row, cause):
    rows = [f"{second},200" if second < 10 else row.format(second) for second in range(100)]
    with pytest.raises(UnreadableError, match=cause):
        read("\n".join([heading, *rows, ""]))


def test_a_ride_is_kept_though_the_device_ran_on_without_its_sensors():
    rows = "".join(f"{second},{200 if second < 900 else 'null'}\n" for second in range(3000))
    assert read(f"secs,power\n{rows}").kind == "ride"
