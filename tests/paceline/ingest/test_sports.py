import pytest

from paceline.ingest.inspect import inspect
from paceline.ingest.sports import sport_named
from tests.paceline.ingest import made

LABELS = {
    "cycling": "Ride,road_biking,Vélo,Radfahrt,Fietsrit,Bici da corsa,Bike to gym,VirtualRide,"
    "Race bike,Free bike,Bike workout,Jazda na rowerze,Pyöräily,Велосипед,CYCLING,Rad,Virtuele rit",
    "e-bike": "EBikeRide,EMountainBikeRide,E-Bike Ride,e_bike_fitness,ebikeride,Pedelec,eMTB,"
    "Vélo électrique,E-Bike-Fahrt,Bicicleta elétrica,Elektrische fiets,Pedalata assistita",
    "other": "Run,TrailRun,Course à pied,Carrera,Corsa,NordicSki,Motorcycling,Horse Riding,hiit,"
    "flying,Workout,Rudern,mountaineering,Sci di fondo,Bikram yoga,Bus ride,Pride run,Langlauf",
    "unknown": "Feierabendrunde,Brunch with Kowalski,Club run,Harrow,Rower,Development",
    "nothing": ",Other,Race,generic",
}


@pytest.mark.parametrize("meaning", LABELS)
def test_sports_are_known_in_several_languages(meaning):
    for label in LABELS[meaning].split(","):
        sport = sport_named(label)
        meanings = sport and {
            "unknown": not sport.is_known,
            "e-bike": sport.has_motor,
            "cycling": sport.is_cycling,
            "other": True,
        }
        assert (max(meanings, key=meanings.get) if sport else "nothing") == meaning, label


def test_of_stravas_numbered_types_only_the_cycling_ones_are_rides(team):
    kinds = {n: inspect(team.put("a.gpx", made.gpx(sport=n)))["kind"] for n in range(1, 54)}
    assert [n for n, kind in kinds.items() if kind == "ride"] == [1, 17, 18, 19]


def test_an_e_bike_is_a_ride_with_a_motor(team):
    team.put("rides/ana/sport.fit", made.fit(sport=21))
    team.put("rides/ana/label.gpx", made.gpx(sport="EBikeRide"))
    team.put("rides/ana/number.gpx", made.gpx(sport="18"))
    team.put("rides/ana/activities/1.fit", made.fit())
    team.put("rides/ana/activities.csv", "ID,Date,Name,Type,File\n1,,,E-Bike Ride,activities/1.fit")
    team.put("rides/ana/legs.fit", made.fit())
    team.ingest()
    rides = [file for file in team.table("files") if file["status"] == "imported"]
    assert len(rides) == 5
    assert [ride["source_file"] for ride in rides if not ride["has_motor"]] == [
        "rides/ana/legs.fit"
    ]
