import gzip
import json
import subprocess
import sys
import zipfile

import pytest

from paceline.ingest import ride_files
from tests.paceline.ingest import made

ZIP = "rides/ana/export.zip"
RUN = made.opendata_csv([""] * 900, km_h=12, cadence=86)


def inside(team, field="status"):
    return {name.removeprefix(ZIP): row[field] for name, row in team.files().items()}


def strava_export():
    index = (
        "Aktivitäts-ID,Datum,Name,Aktivitätsart,Beschreibung,Dateiname\n"
        '1,"25.03.2026, 09:30",Früh,Radfahrt,"zwei\nZeilen",activities/1.fit.gz\n'
        '2,"26.03.2026, 09:30",Zur Radbahn,Lauf,,activities/2.gpx\n'
        '3,"27.03.2026, 09:30",Keller,Virtuelle Radfahrt,,activities/3.tcx.gz\n'
    )
    return {
        "activities.csv": index.encode(),
        "activities/1.fit.gz": gzip.compress(made.fit()),
        "activities/2.gpx": made.gpx(sport=""),
        "activities/3.tcx.gz": gzip.compress(b" " * 10 + made.tcx()),
        "bikes.csv": b"Bike Name,Bike Brand\nRed,Acme\n",
        "media/1.jpg": b"\xff\xd8",
    }


@pytest.mark.parametrize("is_unpacked", [False, True])
def test_stravas_index_gives_the_sport_that_a_file_lacks(team, is_unpacked):
    if is_unpacked:
        for name, content in strava_export().items():
            team.put(f"{ZIP}/{name}", content)
    else:
        team.put(ZIP, made.archive(strava_export()))
    team.ingest()
    assert inside(team, "kind") == {
        **({} if is_unpacked else {"": "archive"}),
        "/activities.csv": "not_activity",
        "/activities/1.fit.gz": "ride",
        "/activities/2.gpx": "other_sport",
        "/activities/3.tcx.gz": "ride",
        "/bikes.csv": "not_activity",
        "/media/1.jpg": "not_activity",
    }
    assert [name for name, indoor in inside(team, "is_indoor").items() if indoor] == [
        "/activities/3.tcx.gz"
    ]
    assert inside(team, "samples_file")["/activities/2.gpx"] is None


def test_opendatas_index_gives_the_sport_and_the_zone(team):
    rides = [
        {"date": "2026/03/25 14:30:00 UTC", "sport": "Bike"},
        {"date": "2026/03/26 14:30:07 UTC", "sport": "Run"},
        {"date": "2026/03/27 14:30:09 UTC", "sport": "MTB"},
        {"date": "2026/03/28 14:30:11 UTC", "sport": ""},
        {"date": "2026/03/29 14:30:13 UTC", "sport": "Bike"},
    ]
    members = {
        "{id}.json": json.dumps({"RIDES": rides}),
        "2026_03_25_09_30_00.csv": made.opendata_csv(),
        "2026_03_26_09_30_07.csv": made.opendata_csv(),
        "2026_03_27_09_30_09.csv": RUN,
        "2026_03_28_09_30_11.csv": RUN,
        "2026_04_01_09_30_15.csv": made.opendata_csv(),
    }
    team.put(ZIP, made.archive(members))
    team.ingest()
    csvs = [row for row in team.table("files") if row["format"] == "csv"]
    assert [(row["kind"], row["utc_offset_s"], bool(row["samples_file"])) for row in csvs] == [
        ("ride", -5 * 3600, True),
        ("other_sport", -5 * 3600, False),
        ("ride", -5 * 3600, True),
        ("other_sport", -5 * 3600, False),
        ("ride", None, True),
    ]


def test_a_broken_index_costs_no_ride(team):
    team.put(ZIP, made.archive({"{id}.json": '{"RIDES": [{', "a.csv": made.opendata_csv()}))
    team.ingest()
    assert inside(team) == {"": "skipped", "/a.csv": "imported", "/{id}.json": "skipped"}


def test_nested_archives_read_the_same_when_workers_split_them(team, monkeypatch):
    part = made.archive({f"{number}.fit": made.fit([number] * 9) for number in range(3)})
    members = {"DI_CONNECT/Part1.zip": part, "a.pwx.gz": gzip.compress(made.pwx())}
    team.put(ZIP, made.archive(members | {"b.gpx": made.gpx()}))
    team.ingest()
    assert team.samples(f"{ZIP}/DI_CONNECT/Part1.zip/2.fit")["power_w"] == [2] * 9
    assert list(inside(team).values()).count("imported") == 5
    whole = team.parquet_bytes()
    monkeypatch.setattr(ride_files, "SHARE_BYTES", 500)
    assert team.ingest(full=True).added == 1
    assert team.parquet_bytes() == whole


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_no_member_is_lost_to_its_name_or_written_under_it(team, tmp_path):
    names = ["a.fit", "a.fit", "../../../out.fit", f"{tmp_path}/abs.fit", "win\\b.fit"]
    team.put(ZIP, made.archive([(name, made.fit()) for name in names]))
    team.ingest()
    imported = {name for name, status in inside(team).items() if status == "imported"}
    assert imported == {"/a.fit", "/(2) a.fit", "/out.fit", f"{tmp_path}/abs.fit", "/win/b.fit"}
    assert not list(tmp_path.rglob("*.fit"))


def test_a_damaged_member_leaves_the_others(team):
    packed = made.archive({"a.gpx": made.gpx(), "b.fit": made.fit()}, zipfile.ZIP_STORED)
    team.put(ZIP, packed.replace(b"Morning", b"Evening"))
    team.ingest()
    assert inside(team) == {"": "skipped", "/a.gpx": "failed", "/b.fit": "imported"}


def nested(levels):
    return made.archive({"in.zip": nested(levels - 1)} if levels > 1 else {"a.fit": made.fit()})


@pytest.mark.parametrize(
    ("setting", "within", "past"),
    [
        ("max_archive_depth", 3, 2),
        ("max_archive_members", 3, 2),
        ("max_archive_gb", 1e-5, 1e-6),
    ],
)
def test_an_archive_past_a_limit_is_refused_by_the_settings_name(team, setting, within, past):
    team.put(ZIP, nested(3))
    team.put("paceline.toml", f"{setting} = {within}")
    assert not team.ingest().failed
    assert "imported" in inside(team).values()
    team.put("paceline.toml", f"{setting} = {past}")
    (reason,) = team.ingest().failed.values()
    assert setting in reason
    assert "imported" not in inside(team).values()


@pytest.mark.parametrize("leaf", [b"", bytes(1 << 20)], ids=["members", "bytes"])
def test_a_small_zip_that_would_explode_is_refused_early(team, leaf):
    bomb = made.archive({f"{n}.bin": leaf for n in range(30)})
    for _ in range(3):
        bomb = made.archive({f"{n}.zip": bomb for n in range(30)})
    team.put(ZIP, bomb)
    assert "far more than" in team.ingest().failed[ZIP]
    assert list(team.files()) == [ZIP]


UNDER_A_CAP = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from paceline.ingest.step import ingest
from paceline.workspace import Workspace
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
ingest(Workspace.at(Path(sys.argv[1])), ThreadPoolExecutor(1))
"""


@pytest.mark.slow
def test_the_default_limits_hold_in_a_gigabyte_and_admit_a_48_hour_ride(team, pytestconfig):
    four_gigabytes = gzip.compress(bytes(2**24)) * 256
    team.put("rides/ana/bomb.fit.gz", four_gigabytes)
    team.put("rides/ana/bomb.zip", made.archive({"a.csv.gz": four_gigabytes}))
    with team.put("rides/ana/huge.tcx", b"<").open("r+b") as sparse:
        sparse.truncate(2**36)
    team.put("rides/ana/endless.csv", b"secs,power\n" + b"1,1\n" * 20_000_000)
    team.put("rides/ana/endless.fit", made.fit([1] * 1_000_001))
    team.put("rides/ana/48h.fit", made.fit([150] * 48 * 3600))
    command = [sys.executable, "-c", UNDER_A_CAP, team.root]
    subprocess.run(command, check=True, cwd=pytestconfig.rootpath)
    files = {name.removeprefix("rides/ana/"): row for name, row in team.files().items()}
    assert (files["48h.fit"]["status"], files["48h.fit"]["records"]) == ("imported", 48 * 3600)
    for name in ("bomb.fit.gz", "bomb.zip/a.csv.gz", "huge.tcx"):
        assert "max_file_mb" in files[name]["reason"]
    for name in ("endless.csv", "endless.fit"):
        assert "max_ride_records" in files[name]["reason"]
