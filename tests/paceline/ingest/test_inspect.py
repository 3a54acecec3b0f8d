import csv
import json

import pytest

from paceline.errors import PacelineError
from paceline.ingest.inspect import inspect
from tests.paceline.ingest import made

# Where Paceline's answer is deliberately not the manifest's.
EXCEPTIONS = {
    "garmin-fr920xt-triathlon-chained.fit": {"kind": "ride", "records": 855},
    "sigma-cut-short-bad-crc.fit": {"kind": "ride", "salvaged": True, "records": 14391},
    "strava-android-truncated-run.fit": {"kind": "other_sport", "salvaged": True},
}
REFUSED = "fitcsvtool-edge-810.csv"


def test_every_device_file_matches_the_manifest(shared):
    with (shared / "formats/manifest.csv").open() as file:
        manifest = [row for row in csv.DictReader(file) if row["file"] != REFUSED]
    assert len(manifest) == 56
    for row in manifest:
        expected = EXCEPTIONS.get(row["file"]) or {
            "kind": row["kind"],
            "salvaged": False,
            "records": int(row["records"]),
            **({"started_at": row["start_utc"]} if row["start_utc"] else {}),
            **{
                figure: pytest.approx(float(row[figure]), abs=0.011) if row[figure] else None
                for figure in ("mean_power_w", "max_power_w", "max_altitude_m")
            },
        }
        facts = inspect(shared / "formats" / row["file"])
        assert {key: facts[key] for key in expected} == expected, row["file"]


def test_a_message_dump_is_refused_with_what_to_do(shared):
    with pytest.raises(PacelineError, match="Put the FIT file itself"):
        inspect(shared / "formats" / REFUSED)


def test_an_archive_sums_over_its_members(team):
    members = {"a.fit": made.fit([100] * 3), "b.gpx": made.gpx([500]), "c.fit": b"?"}
    facts = json.loads(json.dumps(inspect(team.put("x.zip", made.archive(members)))))
    assert (facts["kind"], facts["started_at"]) == ("archive", "2026-03-25T09:30:00Z")
    assert (facts["records"], facts["mean_power_w"], facts["max_power_w"]) == (4, 200, 500)
    assert [member["kind"] for member in facts["members"]] == ["ride", "ride", None]


def test_a_missing_or_unreadable_file_is_an_error_that_names_it(team):
    with pytest.raises(PacelineError, match=r"gone\.fit: No such file"):
        inspect(team.root / "gone.fit")
    with pytest.raises(PacelineError, match=r"a\.fit: Not a FIT file"):
        inspect(team.put("a.fit", b"not what it says"))
