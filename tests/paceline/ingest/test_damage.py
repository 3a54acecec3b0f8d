"""Whatever happens to one file's bytes, the run ends and the neighbour is whole."""

import gzip
import random

import pytest

from tests.paceline.ingest import made

FILES = {
    "fit": made.fit(),
    "fit.gz": gzip.compress(made.fit(), mtime=0),
    "gpx": made.gpx(),
    "tcx": made.tcx(),
    "pwx": made.pwx(),
    "csv": made.opendata_csv(),
    "csv.gz": gzip.compress(made.opendata_csv(), mtime=0),
    "tsv": b"time\tpower\n" + "".join(f"{made.stamp(s)}\t200\n" for s in range(99)).encode(),
    "zip": made.archive({"a.fit": made.fit(), "in.zip": made.archive({"b.gpx": made.gpx()})}),
}


def spoil(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 3, 20])):
        at = chance.randrange(len(data) + 1)
        size = chance.choice([1, 1, 4, 60])
        data[at : at + chance.choice([0, size])] = chance.choice(
            [b"", bytes(size), b"\xff" * size, chance.randbytes(size)]
        )
    return bytes(data)


def assert_accounted_for(team, names):
    team.put("rides/ana/neighbour.fit", made.fit())
    team.ingest()
    files = team.files()
    assert team.samples("rides/ana/neighbour.fit")["power_w"] == made.POWER
    assert files.keys() >= set(names)
    for row in files.values():
        assert row["status"] == "imported" or row["reason"]
        assert "The decoder failed" not in (row["reason"] or ""), row


@pytest.mark.parametrize("suffix", FILES)
def test_corrupt_files_are_accounted_for(team, suffix):
    chance = random.Random(suffix)
    names = [f"rides/ana/{number}.{suffix}" for number in range(80)]
    for name in names:
        team.put(name, spoil(FILES[suffix], chance))
    assert_accounted_for(team, names)


def test_corrupt_files_of_real_devices_are_accounted_for(team, shared):
    chance, names = random.Random(3), []
    for path in sorted((shared / "formats").iterdir()):
        for number in range(3 if path.stat().st_size < 200_000 else 1):
            names.append(f"rides/ana/{number}-{path.name}")
            team.put(names[-1], spoil(path.read_bytes()[:200_000], chance))
    assert_accounted_for(team, names)


@pytest.mark.parametrize("suffix", FILES)
def test_a_cut_file_yields_a_true_beginning_or_nothing(team, suffix):
    data = FILES[suffix]
    cuts = random.Random(suffix).sample(range(len(data)), 25)
    names = [f"rides/ana/{cut}.{suffix}" for cut in cuts]
    for cut, name in zip(cuts, names, strict=True):
        team.put(name, data[:cut])
    assert_accounted_for(team, names)
    rides = [name for name in names if team.files()[name]["samples_file"]]
    assert len(rides) > 10 or suffix == "zip"
    for name in rides if suffix != "tsv" else []:
        power = [watts for watts in team.samples(name)["power_w"] if watts is not None]
        assert power == made.POWER[: len(power)]
        # A plain CSV that ends on a whole row cannot know that more was to come.
        assert team.files()[name]["status"] == "salvaged" or suffix == "csv"
