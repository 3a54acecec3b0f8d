"""history/: forecasts as they were issued, a JSON file per issue. A file is never rewritten."""

import json
import os
import uuid
from datetime import UTC, date, datetime
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from ml.forecast.evidence import DAY_DURATION
from ml.forecast.record import with_errors
from paceline.errors import PacelineError

FORMAT_VERSION = 1
WATTS = ["duration_s", "power_w", "low_w", "high_w"]


class Forecast(BaseModel):
    race_day_id: int
    rider: str
    race: str
    stage: str | None
    race_date: date
    model: str
    duration_s: int
    power_w: float
    low_w: float
    high_w: float


class Issue(BaseModel):
    format_version: int
    issued_at: datetime
    as_of_date: date
    forecasts: list[Forecast]


def read_history(folder: Path) -> pd.DataFrame:
    """A row per issue, race day and duration, in order of issue. Times are UTC."""
    rows = [
        {"issued_at": issue.issued_at, "as_of_date": issue.as_of_date, **dict(forecast)}
        for issue in map(_read_issue, sorted(folder.glob("forecasts-*.json")))
        for forecast in issue.forecasts
    ]
    issued = pd.DataFrame(rows, columns=["issued_at", "as_of_date", *Forecast.model_fields])
    return issued.assign(
        issued_at=pd.to_datetime(issued.issued_at, utc=True).dt.tz_localize(None),
        race_date=pd.to_datetime(issued.race_date),
    ).sort_values("issued_at", kind="stable")


def changed(forecasts: pd.DataFrame, issued: pd.DataFrame) -> pd.DataFrame:
    """The race days whose forecast is not the one that was last issued for them."""

    def figures(rows: pd.DataFrame) -> dict[object, list[list[float]]]:
        days = rows.sort_values("duration_s").groupby("race_day_id")[WATTS]
        return {race_day_id: day.to_numpy().tolist() for race_day_id, day in days}

    is_latest = issued.issued_at == issued.groupby("race_day_id").issued_at.transform("max")
    before = figures(issued[is_latest & issued.race_day_id.isin(forecasts.race_day_id)])
    news = [day for day, now in figures(forecasts).items() if before.get(day) != now]
    return forecasts[forecasts.race_day_id.isin(news)]


def write_issue(folder: Path, forecasts: pd.DataFrame, as_of_date: date) -> None:
    rows = forecasts[list(Forecast.model_fields)].astype(object)
    now = datetime.now(UTC)
    issue = Issue(
        format_version=FORMAT_VERSION,
        issued_at=now,
        as_of_date=as_of_date,
        forecasts=[Forecast(**row) for row in rows.where(rows.notna(), None).to_dict("records")],
    )
    folder.mkdir(exist_ok=True)
    partial = folder / f".{uuid.uuid4().hex}.partial"
    try:
        with partial.open("w", encoding="utf-8") as file:
            file.write(issue.model_dump_json(indent=1))
            file.flush()
            os.fsync(file.fileno())
        partial.rename(folder / f"forecasts-{now:%Y%m%dT%H%M%S.%fZ}.json")
    finally:
        partial.unlink(missing_ok=True)


def score_history(
    issued: pd.DataFrame, race_days: pd.DataFrame, outcomes: pd.DataFrame
) -> pd.DataFrame:
    """`race_days` has the `started_at` of each day's ride. A renamed race keeps its forecasts."""
    only_days = race_days.drop_duplicates(["rider", "race_date"], keep=False)
    ids = only_days.set_index(["rider", "race_date"]).race_day_id.astype("Int64").rename("now")
    renamed = issued.join(ids, on=["rider", "race_date"]).now
    renamed = renamed.mask(issued.race_day_id.isin(race_days.race_day_id))
    rows = issued.assign(race_day_id=renamed.fillna(issued.race_day_id).astype("int64"))
    rows = rows.merge(outcomes[[*DAY_DURATION, "actual_w"]], "left", DAY_DURATION)
    started_at = rows[["race_day_id"]].merge(race_days, "left", "race_day_id").started_at
    rows["is_late"] = rows.issued_at >= started_at
    in_time = rows.issued_at.where(~rows.is_late).groupby(rows.race_day_id).transform("max")
    latest = rows.groupby("race_day_id").issued_at.transform("max")
    return with_errors(rows.assign(is_final=rows.issued_at == in_time.fillna(latest)))


def _read_issue(file: Path) -> Issue:
    try:
        content = json.loads(file.read_bytes())
        version = content["format_version"]
        if version == FORMAT_VERSION:
            return Issue.model_validate(content)
    except (ValueError, KeyError, TypeError) as error:
        raise PacelineError(
            f"history/{file.name} is damaged. Restore it from a backup, or move it out of history/."
        ) from error
    raise PacelineError(
        f"history/{file.name} has format version {version}, and this Paceline reads version "
        f"{FORMAT_VERSION}. Upgrade Paceline."
    )
