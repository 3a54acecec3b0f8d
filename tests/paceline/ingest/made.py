"""Small files with known contents, made without the code under test."""

import io
import zipfile
from datetime import UTC, datetime, timedelta

import numpy as np

from paceline.demo.fit import encode_fit

START = datetime(2026, 3, 25, 9, 30, tzinfo=UTC)
POWER = [200 + second % 50 for second in range(120)]


def fit(power=POWER, start=START, **options):
    columns = {
        "power_w": power,
        "latitude": np.full(len(power), 45.2),
        "longitude": np.full(len(power), 5.7),
    }
    return encode_fit(start, columns, **options)


def opendata_csv(power=POWER, km_h=30, cadence="", grade=0):
    rows = (
        f"{s},{s * km_h / 3600:.4f},{watts},140,{cadence},{310.5 + s * grade * km_h / 3.6:.1f}\n"
        for s, watts in enumerate(power)
    )
    return f"secs,km,power,hr,cad,alt\n{''.join(rows)}".encode()


def stamp(second):
    return f"{START + timedelta(seconds=second):%Y-%m-%dT%H:%M:%SZ}"


def gpx(power=POWER, sport="cycling", creator="StravaGPX", place=(45.2, 5.7), name="Morning"):
    points = "".join(
        f'<trkpt lat="{place[0] + s / 1e4}" lon="{place[1]}"><ele>310.5</ele>'
        f"<time>{stamp(s)}</time><extensions><power>{watts}</power><x:TrackPointExtension>"
        "<x:hr>140</x:hr></x:TrackPointExtension></extensions></trkpt>\n"
        for s, watts in enumerate(power)
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<gpx creator="{creator}" xmlns:x="urn:x" '
        f'xmlns="http://www.topografix.com/GPX/1/1"><trk><name>{name}</name><type>{sport}</type>'
        f"<trkseg>\n{points}</trkseg></trk></gpx>"
    ).encode()


def tcx(legs=(("Biking", POWER),), creator="Edge 530"):
    activities, second = "", 0
    for sport, power in legs:
        points = "".join(
            f"<Trackpoint><Time>{stamp(second + s)}</Time><HeartRateBpm><Value>140</Value>"
            f"</HeartRateBpm><Extensions><TPX><Watts>{watts}</Watts></TPX></Extensions>"
            "</Trackpoint>\n"
            for s, watts in enumerate(power)
        )
        second += len(power)
        activities += (
            f'<Activity Sport="{sport}"><Lap><MaximumHeartRateBpm><Value>199</Value>'
            f"</MaximumHeartRateBpm><Track>\n{points}</Track></Lap>"
            f"<Creator><Name>{creator}</Name></Creator></Activity>"
        )
    return (
        '<?xml version="1.0"?><TrainingCenterDatabase xmlns="urn:tcx">'
        f"<Activities>{activities}</Activities></TrainingCenterDatabase>"
    ).encode()


def pwx(power=POWER):
    samples = "".join(
        f"<sample><timeoffset>{s}</timeoffset><pwr>{watts}</pwr></sample>\n"
        for s, watts in enumerate(power)
    )
    return (
        "<pwx><workout><sportType>Bike</sportType><time>2026-03-25T09:30:00</time>"
        f"{samples}</workout></pwx>"
    ).encode()


def archive(members, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as packed:
        for name, data in members.items() if isinstance(members, dict) else members:
            packed.writestr(zipfile.ZipInfo(name), data, compression)
    return buffer.getvalue()
