from datetime import date, datetime

import pytest

from paceline.ingest.dates import day_comes_first, named_start, read_date

SPELLINGS = (
    "2026-03-25|2026/3/25|20260325|25/03/2026|3/25/2026|25.3.26|25-03-2026|25. 3. 2026|46106|"
    "25 Mar 2026|March 25th, 2026|25-Mar-26|mardi 25 mars 2026|25. März 2026|25 maart 2026|"
    "25 de marzo de 2026|Wed 25/03/2026|2026-03-25 00:00:00|2026-03-25T00:00:00Z|"
    "3/25/2026 12:00 AM|2026年3月25日"
)


@pytest.mark.parametrize("text", SPELLINGS.split("|"))
def test_every_spelling_gives_the_same_day(text):
    assert read_date(text, None) == date(2026, 3, 25)


@pytest.mark.parametrize(
    "text", ["2026-02-30", "31/31/2026", "March 2026", "soon", "12", "0226-3-25"]
)
def test_what_is_no_day_is_refused(text):
    with pytest.raises(ValueError, match="is not a date"):
        read_date(text, None)


def test_day_and_month_are_never_guessed():
    with pytest.raises(ValueError, match="could be 3 April or 4 March"):
        read_date("03/04/2026", None)
    assert read_date("03/04/2026", day_comes_first(["25/04/2026"])) == date(2026, 4, 3)
    assert read_date("03/04/2026", day_comes_first(["04/25/2026"])) == date(2026, 3, 4)
    assert day_comes_first(["25/04/2026", "04/25/2026"]) is None
    assert read_date("04/04/2026", None) == date(2026, 4, 4)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("2026_03_25_09_30_07.csv", datetime(2026, 3, 25, 9, 30, 7)),
        ("2026-03-25-093007-ELEMNT-297E.fit", datetime(2026, 3, 25, 9, 30, 7)),
        ("ana 20260325T0930.csv", datetime(2026, 3, 25, 9, 30)),
        ("zwift_20260325.fit", datetime(2026, 3, 25, 12)),
        ("2026032512.fit", None),
        ("6449921903_ACTIVITY.fit", None),
        ("2026_13_45.csv", None),
    ],
)
def test_a_name_gives_a_start_but_an_upload_id_does_not(name, start):
    assert named_start(name) == start
