from datetime import date

import pandas as pd
import pytest

from ml.forecast import history
from paceline.errors import PacelineError

RACE_DATE = pd.Timestamp("2024-07-01")


def forecast(power_w=300.0, race_day_id=1):
    day = {"race_day_id": race_day_id, "rider": "ana", "race": "Tour", "stage": None}
    watts = {"duration_s": 300, "power_w": power_w, "low_w": 280.0, "high_w": 320.0}
    return pd.DataFrame([day | {"race_date": RACE_DATE, "model": "default"} | watts])


def issue(folder, forecasts):
    history.write_issue(folder, forecasts, date(2024, 6, 30))
    return history.read_history(folder)


def score(issued, started_at, race_day_id=1):
    day = {"race_day_id": race_day_id, "rider": "ana", "race_date": RACE_DATE}
    race_days = pd.DataFrame([day | {"started_at": started_at}])
    outcomes = pd.DataFrame([day | {"duration_s": 300, "actual_w": 250.0}])
    return history.score_history(issued, race_days, outcomes)


def test_only_a_day_that_differs_from_its_latest_issue_is_news(tmp_path):
    issue(tmp_path, forecast(300))
    issued = issue(tmp_path, forecast(310))
    now = pd.concat([forecast(310), forecast(310, race_day_id=2)])

    assert list(history.changed(now, issued).race_day_id) == [2]
    assert len(history.changed(forecast(300), issued)) == 1


def test_the_last_forecast_before_the_ride_is_the_one_that_counts(tmp_path):
    for power_w in (290, 300, 250):
        issued = issue(tmp_path, forecast(power_w))
    scored = score(issued, started_at=issued.issued_at.iloc[2])

    assert list(scored.is_late) == [False, False, True]
    assert list(scored.is_final) == [False, True, False]
    assert (scored.error_pct[1], scored.is_covered[1]) == (20, False)


def test_a_renamed_race_keeps_its_forecasts(tmp_path):
    scored = score(issue(tmp_path, forecast()), pd.Timestamp("2100-01-01"), race_day_id=77)
    assert (scored.race_day_id[0], scored.actual_w[0]) == (77, 250)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format_version": 2}', "version 2.*Upgrade"),
        ('{"format_ver', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_file_that_cannot_be_understood_is_named(tmp_path, content, message):
    (tmp_path / "forecasts-x.json").write_text(content)
    with pytest.raises(PacelineError, match=f"history/forecasts-x.json.*{message}"):
        history.read_history(tmp_path)
