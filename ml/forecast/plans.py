"""The compare-plans step: each plan in plans/ against training as usual."""

from pathlib import Path

import duckdb
import pandas as pd

from ml.forecast.evidence import select
from ml.forecast.training_effect import fit_effect
from ml.forecast.verdicts import judge, plan_forecasts
from paceline import fingerprints, scores
from paceline.job import Job
from paceline.plans import reading
from paceline.plans.reading import PlannedRide, plan_files, read_plan
from paceline.plans.scenarios import Squad, play_out
from paceline.plans.weeks import plan_weeks

TABLES = ("plan_forecasts", "plan_riders", "plan_weeks")
READS = (
    "marts.as_of",
    "marts.race_days",
    "marts.riders",
    "marts.rides",
    "marts.training_doses",
    "scores.forecasts",
    "scores.race_day_gains",
)
RIDES = """
select *, ride_id in (select ride_id from marts.race_days where ride_id is not null) as is_race
from marts.rides order by started_at, ride_id
"""
FORECASTS = """
select forecasts.*, race_start_date
from scores.forecasts inner join marts.race_days using (race_day_id) order by all
"""
COMING = """
from marts.training_doses semi join scores.forecasts using (race_day_id) order by all
"""
PAST = """
select doses.*, gain_pct
from marts.training_doses as doses inner join scores.race_day_gains using (race_day_id) order by all
"""
ANSWERS = """
select distinct concat_ws(', ', plan, plan_riders.rider, race), statement
from scores.plan_riders left join marts.race_days using (race_id) order by all
"""
NOTHING_TO_COMPARE = (
    "Nothing to compare: the plan has no day still to come in the {} days before a race for which "
    "this rider has a forecast."
)


def inputs(job: Job) -> object:
    files = plan_files(job.workspace.root).values()
    if not files:
        return None
    with job.connect() as connection:
        rows = fingerprints.of_tables(connection, READS)
    code = [
        fingerprints.of_files(Path(file).parent, ".py") for file in (__file__, reading.__file__)
    ]
    typed = [(file.name, file.read_bytes()) for file in files]
    return rows, code, typed, job.workspace.settings.model_dump_json()


def compare_plans(job: Job) -> str:
    with job.connect() as connection:
        tables = dict.fromkeys(TABLES, pd.DataFrame())
        if files := plan_files(job.workspace.root):
            tables |= _compare(job, connection, files)
        for table, rows in tables.items():
            scores.replace(connection, table, rows)
        answers = connection.execute(ANSWERS).fetchall()
    if not answers:
        return "no planned days in plans/"
    lines = [f"  {about}: {statement}" for about, statement in answers]
    return "\n".join(["associations in past races, not proof of cause", *lines])


def _compare(
    job: Job, connection: duckdb.DuckDBPyConnection, files: dict[str, Path]
) -> dict[str, pd.DataFrame]:
    riders, rides = select(connection, "from marts.riders"), select(connection, RIDES)
    plans: dict[tuple[str, str], list[PlannedRide]] = {}
    for name, file in files.items():
        for ride in read_plan(file, riders, rides):
            plans.setdefault((name, ride.rider), []).append(ride)
    [(as_of,)] = connection.execute("from marts.as_of").fetchall()
    if not plans or as_of is None:
        return {}

    window_days = job.workspace.settings.thresholds["pair_window_days"]
    squad = Squad(as_of, rides, select(connection, COMING))
    outcome = play_out(job.workspace, connection, plans, squad)
    judged = judge(outcome, fit_effect(select(connection, PAST), window_days), rides, window_days)
    answered = {(row.plan, row.rider) for row in judged.itertuples()}
    left = pd.DataFrame([key for key in plans if key not in answered], columns=["plan", "rider"])
    answers = pd.concat([judged, left.assign(statement=NOTHING_TO_COMPARE.format(window_days))])
    return {
        "plan_forecasts": plan_forecasts(judged, select(connection, FORECASTS)),
        "plan_riders": answers.drop(columns="race_start_date", errors="ignore"),
        "plan_weeks": plan_weeks(plans, outcome.rides, rides, as_of),
    }
