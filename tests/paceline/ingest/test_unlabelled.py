import pytest

from paceline.ingest.inspect import inspect
from tests.paceline.ingest import made

NO_POWER = [""] * 900


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("run.csv", made.opendata_csv(NO_POWER, km_h=13, cadence=86), "other_sport"),
        ("both-feet.csv", made.opendata_csv(NO_POWER, km_h=13, cadence=172), "other_sport"),
        ("metered.csv", made.opendata_csv([300] * 900, km_h=13, cadence=86), "ride"),
        ("climb.csv", made.opendata_csv(NO_POWER, km_h=13, cadence=86, grade=0.07), "ride"),
        ("trail.csv", made.opendata_csv(NO_POWER, km_h=9), "ride"),
        ("easy.csv", made.opendata_csv(NO_POWER, km_h=19, cadence=75), "ride"),
        ("trainer.csv", made.opendata_csv(NO_POWER, km_h=0, cadence=86), "ride"),
        ("gym.tcx", made.tcx([("Other", [""] * 60)]), "other_sport"),
        ("turbo.tcx", made.tcx([("Other", [200] * 60)]), "ride"),
        ("rollers.tcx", made.tcx([("Biking", [""] * 60)]), "ride"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_without_a_sport_the_records_decide(team, name, content, kind):
    assert inspect(team.put(name, content))["kind"] == kind


def test_watopia_is_indoors_whatever_wrote_the_file(team):
    assert inspect(team.put("a.gpx", made.gpx(place=(-11.64, 166.95))))["is_indoor"]
    assert not inspect(team.put("b.gpx", made.gpx()))["is_indoor"]


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (made.opendata_csv([200] * 900, km_h=0), "imported"),
        (made.opendata_csv(NO_POWER, km_h=28), "imported"),
        (made.opendata_csv(NO_POWER, km_h=17, cadence=70), "imported"),
        (made.opendata_csv(NO_POWER, km_h=0, cadence=86), "imported"),
        (made.opendata_csv(NO_POWER, km_h=0), "skipped"),
        (made.opendata_csv(NO_POWER, km_h=5, cadence=55), "skipped"),
        (made.opendata_csv(NO_POWER, km_h=14, cadence=24), "skipped"),
        (made.opendata_csv(NO_POWER, km_h=110), "skipped"),
    ],
    ids=["power", "speed", "gearing", "trainer", "pulse alone", "walk", "boat", "car"],
)
def test_an_unknown_label_in_an_index_needs_a_sign_of_cycling(team, content, status):
    index = '{"RIDES": [{"date": "2026/03/25 09:30:00 UTC", "sport": "With Bob"}]}'
    team.put("rides/ana/index.json", index)
    team.put("rides/ana/2026_03_25_09_30_00.csv", content)
    team.ingest()
    assert team.statuses()["rides/ana/2026_03_25_09_30_00.csv"] == status


def test_an_unknown_label_in_a_file_needs_a_sign_of_cycling(team):
    assert inspect(team.put("a.gpx", made.gpx(NO_POWER, "With Bob")))["kind"] == "ride"
    standing = inspect(team.put("b.tcx", made.tcx([("Tai chi", NO_POWER)])))
    assert (standing["kind"], "`Tai chi`" in standing["reason"]) == ("other_sport", True)
