import pandas as pd
import pytest

from paceline.errors import PacelineError
from paceline.history import new_issue, read_issues


def test_an_issue_reads_back_as_it_was_written():
    day = {"race_day_id": 2**52 + 1, "rider": "ana", "race": "Tour", "stage": None}
    watts = {"model": "default", "duration_s": 300, "power_w": 300.1, "low_w": 280, "high_w": 320}
    dates = {"race_date": pd.Timestamp("2024-07-01"), "as_of_date": pd.Timestamp("2024-06-30")}
    [row] = read_issues(new_issue(pd.DataFrame([day | watts | dates]))).to_dict("records")
    assert row.items() > (day | watts | {key: when.date() for key, when in dates.items()}).items()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"format_version": 2}', "version 2.*Upgrade"),
        (b'{"format_ver', "damaged"),
        (b"[]", "damaged"),
    ],
)
def test_a_file_that_cannot_be_understood_is_named(content, message):
    with pytest.raises(PacelineError, match=f"history/forecasts-x.json.*{message}"):
        read_issues({"forecasts-x.json": content})


def test_a_copy_of_a_file_counts_once():
    day = {"race_day_id": 1, "rider": "ana", "race": "Tour", "stage": None, "model": "default"}
    day |= {"race_date": "2024-07-01", "as_of_date": "2024-06-30", "duration_s": 300}
    forecasts = pd.DataFrame([day | {"power_w": 300, "low_w": 280, "high_w": 320}])
    files = new_issue(forecasts) | new_issue(forecasts)
    copies = {name.replace(".json", " (1).json"): file for name, file in files.items()}
    assert len(read_issues(files | copies)) == 2
