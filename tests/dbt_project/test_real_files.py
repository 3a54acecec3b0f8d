"""The marts of real riders and devices, against answers from a separate program."""

import shutil

import pytest

from tests.workspaces import query, run

pytestmark = pytest.mark.slow


def test_the_squad_is_whole_and_its_best_efforts_match(shared, tmp_path):
    for entry in (shared / "squad").iterdir():
        (tmp_path / entry.name).symlink_to(entry)
    run(tmp_path)

    assert query(
        tmp_path, "select count(*), count_if(status = 'failed') from marts.import_files"
    ) == [(1851, 0)]
    assert query(tmp_path, "select count(*), count(ride_id) from marts.race_days") == [(262, 262)]
    assert query(
        tmp_path,
        """select count(*), count_if(abs(found.power_w - expected.power_w) <= 0.5)
        from read_csv(?) as expected
        left join marts.rides using (source_file)
        left join marts.best_efforts as found using (ride_id, duration_s, effort_rank)""",
        str(shared / "expected/best_efforts.csv"),
    ) == [(5598, 5598)]


def test_rides_that_come_in_several_formats_count_once(shared, tmp_path):
    shutil.copytree(shared / "formats", tmp_path / "rides/ana", copy_function=shutil.copyfile)
    (tmp_path / "rides/ana").chmod(0o755)
    run(tmp_path)

    duplicates = query(
        tmp_path,
        "select parse_filename(source_file), parse_filename(reason) "
        "from marts.import_files where status = 'duplicate'",
    )
    assert dict(duplicates) == {
        "garmin-connect-short.gpx": "garmin-edge-1000-short.fit",
        "garmin-connect-short.tcx": "garmin-edge-1000-short.fit",
        "strava-power.gpx": "garmin-edge-1000-hills.fit",
    }
