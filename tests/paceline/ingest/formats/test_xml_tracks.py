import re

import pytest

from paceline.ingest.formats import read_recording
from paceline.ingest.recording import UnreadableError
from paceline.settings.ingest import IngestSettings
from tests.paceline.ingest import made


def read(data):
    return read_recording("a.xml", data, IngestSettings())


@pytest.mark.parametrize("make", [made.gpx, made.tcx, made.pwx])
@pytest.mark.parametrize("before", [b"", b" " * 10, b"\xef\xbb\xbf\r\n"])
def test_each_dialect_gives_power_by_time(make, before):
    ride = read(before + make())
    assert (ride.kind, ride.damage) == ("ride", None)
    assert ride.columns["power_w"].tolist() == made.POWER
    assert ride.columns["clock_s"][[0, -1]].tolist() == [
        made.START.timestamp() + s for s in (0, 119)
    ]
    assert ride.clock == ("local" if make is made.pwx else "utc")


def test_a_laps_summary_is_no_reading():
    assert set(read(made.tcx()).columns["heart_rate_bpm"]) == {140}


def test_a_stated_offset_is_kept():
    ride = read(made.gpx().replace(b"Z<", b".000+02:00<"))
    assert (ride.utc_offset_s, ride.columns["clock_s"][0]) == (7200, made.START.timestamp() - 7200)


def test_a_point_without_a_time_is_left_out_and_counted():
    ride = read(made.gpx().replace(made.stamp(0).encode(), b"0001-01-01T00:00:00Z"))
    assert ride.columns["power_w"].tolist() == made.POWER[1:]
    assert "1 of its records" in ride.reason


def test_courses_and_other_sports_are_no_rides():
    assert read(re.sub(rb"<time>.*?</time>", b"", made.gpx())).kind == "route"
    assert read(made.tcx().replace(b"Activity", b"Course")).kind == "route"
    assert read(made.gpx(sport="9")).kind == "other_sport"
    assert read(made.tcx([("Running", made.POWER)])).kind == "other_sport"
    assert read(b"<!DOCTYPE html><html><p>Log in</html>").kind == "not_activity"


def test_a_track_wins_over_the_route_beside_it():
    route = b'<rte><rtept lat="1" lon="1"/><rtept lat="2" lon="2"/></rte><trk>'
    ride = read(made.gpx().replace(b"<trk>", route))
    assert (ride.kind, ride.records, ride.reason) == ("ride", len(made.POWER), None)


def test_only_the_bike_leg_of_a_triathlon_is_kept():
    ride = read(made.tcx([("Other", [1] * 5), ("Biking", [2] * 7), ("Running", [3] * 9)]))
    assert ride.columns["power_w"].tolist() == [2] * 7


def test_a_trainer_app_says_indoor():
    assert read(made.tcx(creator="TrainerRoad")).is_indoor
    assert read(made.gpx(creator="ROUVY")).is_indoor
    assert read(made.gpx(sport="virtual_ride")).is_indoor
    assert not read(made.gpx(name="Like Zwift, but wet")).is_indoor


def test_an_unescaped_title_costs_no_records():
    assert read(made.gpx(name="Coffee & cake")).columns["power_w"].tolist() == made.POWER


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("is_external", [False, True])
def test_entities_are_never_expanded(tmp_path, encoding, is_external):
    (tmp_path / "watts").write_text("999")
    entity = f'SYSTEM "{(tmp_path / "watts").as_uri()}"' if is_external else '"999"'
    document = made.gpx(["&w;"]).decode().partition("\n")[2]
    with pytest.raises(UnreadableError, match="entities are never expanded"):
        read(f"<!DOCTYPE gpx [<!ENTITY w {entity}>]>{document}".encode(encoding))


def test_a_track_whose_times_cannot_be_read_fails_and_is_no_route():
    data = made.gpx().replace(b"2026-03-25T", b"the 25th, ")
    with pytest.raises(UnreadableError, match="0 of its 120 records have a time"):
        read_recording("a.gpx", data, IngestSettings())


def test_a_waypoint_gives_its_name_and_is_no_part_of_the_track():
    gpx = b"""<gpx><wpt lat="45.1" lon="6"><ele>900</ele><time>2020-01-01T00:00:00Z</time>
    <name>Col</name></wpt><trk><name>Stage</name><trkseg><trkpt lat="45" lon="6"/>
    <trkpt lat="45.2" lon="6"/></trkseg></trk></gpx>"""
    route = read(gpx)
    assert (route.kind, route.records) == ("route", 2)
    assert route.waypoints == [{"name": "Col", "latitude": 45.1, "longitude": 6, "altitude_m": 900}]
