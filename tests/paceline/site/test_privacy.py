import duckdb
import pytest

from paceline.site.privacy import restrict_to, teammate_remover

NAMES = {"ana": "Ana Silva", "bo": "Bo van Dijk", "ana-c": "Ana Costa", "a": "A"}


@pytest.fixture
def as_ana(tmp_path):
    with duckdb.connect(tmp_path / "warehouse.duckdb") as connection:
        connection.execute(
            """
            create schema marts; create schema scores; create schema intermediate;
            create table marts.riders as
                from (values ('ana', 'Ana Silva'), ('bo', 'Bo Dijk')) t(rider, name);
            create table marts.rides as
                from (values (1, 'ana', 'rides/ana/with Bo.fit'), (2, 'bo', 'rides/bo/1.fit'))
                t(ride_id, rider, source_file);
            create table marts.race_days as
                from (values (10, 'ana', 'stage'), (20, 'bo', 'secret'))
                t(race_day_id, rider, route);
            create table marts.laps as
                from (values (100, 'ana', 'hill', 2), (200, 'bo', 'home loop', 1))
                t(lap_id, rider, route, route_rank);
            create table marts.routes as
                select unnest(['stage', 'secret', 'hill', 'home loop']) as route;
            create table marts.best_efforts as from (values (1), (2)) t(ride_id);
            create table marts.lap_steps as from (values (100), (200)) t(lap_id);
            create table scores.forecasts as from (values (10), (20)) t(race_day_id);
            create table scores.model_record as from (values ('ana'), ('bo'), (null)) t(rider);
            create table scores.squad_means as select 300 as power_w;
            create table intermediate.int_rides as from marts.rides;
            create schema reporting;
            create view reporting.squad_size as select count(*) from marts.riders;
            create table reporting.kept_by_hand as from marts.riders;
            """
        )
        restrict_to(connection, "ana")
        yield lambda table: connection.execute(f"from {table} order by all").fetchall()


def test_rows_follow_their_rider_ride_race_day_or_lap(as_ana):
    assert as_ana("marts.riders") == [("ana", "Ana Silva")]
    assert as_ana("marts.best_efforts") == [(1,)]
    assert as_ana("scores.forecasts") == [(10,)]
    assert as_ana("marts.lap_steps") == [(100,)]


def test_rows_of_no_known_owner_are_withheld(as_ana):
    assert as_ana("scores.squad_means") == []
    assert as_ana("scores.model_record") == [("ana",)]
    with pytest.raises(duckdb.CatalogException):
        as_ana("intermediate.int_rides")


def test_reporting_is_worked_out_from_the_riders_own_rows(as_ana):
    assert as_ana("reporting.squad_size") == [(1,)]
    assert as_ana("reporting.kept_by_hand") == [("ana", "Ana Silva")]


def test_only_routes_that_the_rider_rides_are_kept(as_ana):
    assert as_ana("marts.routes") == [("hill",), ("stage",)]


def test_a_riders_own_rows_say_nothing_of_the_others(as_ana):
    assert as_ana("marts.rides") == [(1, "ana", "rides/ana/with teammate 1.fit")]
    assert as_ana("marts.laps") == [(100, "ana", "hill", None)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Camp for BO and Ana", "Camp for teammate 3 and Ana"),
        ("ride_with_bo van dijk.fit", "ride_with_teammate 3.fit"),
        ("Same as rides/ana-c/1.fit", "Same as rides/teammate 2/1.fit"),
        ("Ana Costa led Ana Silva", "teammate 2 led Ana Silva"),
        ("A bold Ronde van Vlaanderen", "A bold Ronde van Vlaanderen"),
    ],
)
def test_teammates_are_taken_out_of_text_and_the_rest_stays(text, expected):
    assert teammate_remover(NAMES, "ana")(text) == expected
