import gzip
import io
import random
import struct

import fitdecode
import numpy as np
import pytest
from fastcrc import crc16

from paceline.demo.fit import encode_fit
from paceline.ingest.formats import read_recording
from paceline.ingest.recording import UnreadableError
from paceline.settings.ingest import IngestSettings
from tests.paceline.ingest import made

# made.fit(): the header, file_id and the records' definition, then records of 15 bytes.
FIRST_RECORD, RECORD_BYTES = 55, 15
ORACLE_FIELDS = {
    "power_w": ("power", 1),
    "heart_rate_bpm": ("heart_rate", 1),
    "cadence_rpm": ("cadence", 1),
    "distance_m": ("distance", 1),
    "speed_m_s": ("enhanced_speed", 1),
    "altitude_m": ("enhanced_altitude", 1),
    "latitude": ("position_lat", 180 / 2**31),
    "longitude": ("position_long", 180 / 2**31),
}


def read(data):
    return read_recording("a.fit", data, IngestSettings())


@pytest.mark.parametrize(
    "name",
    [
        "formats/bryton-compressed-timestamps.fit",
        "formats/wahoo-elemnt-bolt-no-application-id.fit",
        "formats/garmin-fenix-3-swim-chained.fit",
        "formats/garmin-edge-1000-short.fit",
        "formats/onelap.fit",
        "formats/zwift-2017.fit",
        "squad/rides/user_1/2014-08-27-19-42-07.fit.gz",
    ],
)
def test_every_reading_agrees_with_fitdecode(shared, name):
    data = (shared / name).read_bytes()
    data = gzip.decompress(data) if name.endswith(".gz") else data
    frames = fitdecode.FitReader(io.BytesIO(data), error_handling=fitdecode.ErrorHandling.IGNORE)
    records = [f for f in frames if isinstance(f, fitdecode.FitDataMessage) and f.name == "record"]
    columns = read(data).columns
    assert columns["clock_s"].tolist() == [r.get_value("timestamp").timestamp() for r in records]
    for column, (field, scale) in ORACLE_FIELDS.items():
        expected = np.array([r.get_value(field, fallback=None) for r in records], float) * scale
        found = columns.get(column, np.full(len(records), np.nan))
        np.testing.assert_allclose(found, expected, atol=1e-6, err_msg=column)


@pytest.mark.parametrize("extra", [0, 1, RECORD_BYTES - 1])
def test_a_cut_file_keeps_exactly_its_whole_records(extra):
    ride = read(made.fit()[: FIRST_RECORD + 40 * RECORD_BYTES + extra])
    assert ride.columns["power_w"].tolist() == made.POWER[:40]
    assert ride.damage.startswith("Cut off")


@pytest.mark.parametrize("filler", [b"\0", b"\xff", b"\x07"])
def test_a_corrupt_file_is_kept_up_to_the_damage(filler):
    data, at = made.fit(), FIRST_RECORD + 40 * RECORD_BYTES + 6  # in a record's power
    ride = read(data[:at] + filler * (len(data) - at))
    assert ride.columns["power_w"].tolist() == made.POWER[:40]
    assert ride.damage


def test_a_wrong_checksum_is_marked_and_padding_is_not():
    data = made.fit()
    assert "checksum" in read(data[:-2] + b"no").damage
    assert read(data + bytes(100)).damage is None


def test_a_file_whose_length_was_never_written_is_read():
    data = made.fit()
    ride = read(data[:4] + struct.pack("<I", 0) + data[8:-2])
    assert (ride.records, bool(ride.damage)) == (len(made.POWER), True)


def test_a_file_with_nothing_before_the_damage_fails():
    with pytest.raises(UnreadableError, match="Cut off"):
        read(made.fit()[:FIRST_RECORD])


def test_of_chained_sports_only_the_bike_leg_is_a_ride():
    later = made.START.replace(hour=11)
    ride = read(made.fit([111] * 20, sport=1) + made.fit([222] * 30, later))
    assert (ride.kind, ride.columns["power_w"].tolist()) == ("ride", [222] * 30)


def test_a_record_without_a_time_is_left_out():
    ride = read(encode_fit(made.START, {"second": [0, np.nan, 2], "power_w": [1, 2, 3]}))
    assert (ride.columns["power_w"].tolist(), ride.damage) == ([1, 3], None)


def test_noise_in_the_middle_seldom_passes_for_a_reading(shared):
    data = (shared / "formats/garmin-edge-810.fit").read_bytes()
    chance, wild = random.Random(5), 0
    for _ in range(100):
        at = chance.randrange(len(data) // 4, len(data) * 3 // 4)
        ride = read(data[:at] + chance.randbytes(500) + data[at + 500 :])
        assert ride.damage
        assert ride.records > 600
        # The manifest's highest values.
        wild += ride.readings("power_w").max() > 780 or ride.readings("altitude_m").max() > 69.7
    assert wild <= 2


def test_the_sub_sport_says_indoor():
    assert read(made.fit(indoor=True)).is_indoor
    assert not read(made.fit()).is_indoor


@pytest.mark.parametrize("name", ["power", "heart_rate", "timestamp"])
def test_a_developer_field_never_passes_for_a_native_one(name):
    developer = bytes([0x40, 0, 0, 207, 0, 1, 3, 1, 2]) + bytes([0, 0])
    description = bytes([0x40, 0, 0, 206, 0, 4, 0, 1, 2, 1, 1, 2, 2, 1, 2, 3, 16, 7])
    description += struct.pack("<4B16s", 0, 0, 0, 0x84, name.encode())
    records = bytes([0x60, 0, 0, 20, 0, 2, 253, 4, 0x86, 7, 2, 0x84, 1, 0, 2, 0])
    records += b"".join(struct.pack("<BIHH", 0, 10**9 + s, 200, 999) for s in range(3))
    body = developer + description + records
    data = struct.pack("<BBHI4s", 12, 0x20, 2100, len(body), b".FIT") + body
    columns = read(data + struct.pack("<H", crc16.arc(data))).columns
    assert columns.keys() == {"clock_s", "power_w"}
    assert (columns["power_w"].tolist(), np.ptp(columns["clock_s"])) == ([200] * 3, 2)
