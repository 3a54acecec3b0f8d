import pytest

from paceline.ingest.inspect import inspect
from paceline.ingest.sports import sport_named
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
    ("labels", "is_cycling"),
    [
        ("Ride,E-Bike Ride,road_biking,Vélo,Radfahrt,Fietsrit,Bici da corsa,Bike to gym", True),
        ("Run,Trail Run,Course à pied,Carrera,Corsa,Nordic Ski,Motorcycling,Horse Riding", False),
        (",Other,Race,Workout", None),
    ],
)
def test_sports_are_known_in_several_languages(labels, is_cycling):
    for label in labels.split(","):
        assert getattr(sport_named(label), "is_cycling", None) is is_cycling, label
