"""compare-plans, from the files in plans/ to its scores."""

import shutil
from datetime import date, timedelta

import pytest

from tests.workspaces import contents, copy_of, query, run

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("without_data_tests")]

PLANS = {
    "steady": "{rider},2025-08-11,2,75%,,\n{rider},2025-08-17,,rest,,\n",
    "high": "{rider},2025-08-11,2,75%,2200,\n{rider},2025-08-17,,rest,,\n",
    "monstrous": "{rider},2025-08-11,15,tempo,,\n",
    "past": "{rider},2025-07-23,1,50%,,\n",
    "copy": "{rider},2025-08-11,,,,2025-07-23\n",
}


@pytest.fixture(scope="module")
def compared(simulated_squad, tmp_path_factory):
    workspace, truth = simulated_squad
    root = copy_of(workspace.root, tmp_path_factory.mktemp("plans") / "team")
    rider = truth.races[-1].starters[0]
    for name, rows in PLANS.items():
        header = "rider,date,hours,intensity,altitude_m,like\n"
        (root / f"plans/{name}.csv").write_text(header + rows.format(rider=rider))
    run(root, "forecast")
    before = contents(root)
    return run(root, "compare-plans"), rider, before


def figure(root, column, plan, table="plan_riders"):
    [(value,)] = query(root, f"select {column} from scores.{table} where plan = ?", plan)
    return value


def test_planned_days_leave_no_trace_outside_the_plan_scores(compared):
    root, _, before = compared
    after = contents(root)
    changed = {table for table in after if after[table] != before[table]}
    assert changed > {"scores.plan_forecasts", "scores.plan_riders", "scores.plan_weeks"}
    assert all(table.startswith(("scores.plan", "reporting.site_plan")) for table in changed)
    assert list((root / ".paceline/what-if").rglob("*.parquet")) == []


def test_a_planned_day_has_the_load_of_its_formula_or_of_the_ride_that_it_is_like(compared):
    root, rider, _ = compared
    assert figure(root, "planned_load", "steady", "plan_weeks") == pytest.approx(112.5, abs=0.1)
    [(hours, watts)] = query(
        root,
        "select recorded_s / 3600, weighted_power_w from marts.rides "
        "where rider = ? and ride_date = '2025-07-23'",
        rider,
    )
    [(ftp_w,)] = query(
        root, "select arg_max(ftp_w, day) from marts.rider_days where rider = ?", rider
    )
    load = figure(root, "planned_load", "copy", "plan_weeks")
    assert load == pytest.approx(100 * hours * (watts / ftp_w) ** 2, abs=0.1)
    assert figure(root, "(due_h, done_h)", "past", "plan_weeks") == (1, round(hours, 2))


def test_a_day_at_altitude_is_the_only_dose_that_two_such_plans_differ_in(compared):
    root, _, _ = compared
    high, steady = (figure(root, "[altitude_days, ride_h]", plan) for plan in ("high", "steady"))
    assert high == pytest.approx([steady[0] + 1, steady[1]])


def test_days_outside_the_plan_are_trained_as_usual(compared):
    root, rider, _ = compared
    [(ridden_h,)] = query(
        root,
        "select sum(recorded_s) / 3600 from marts.rides where rider = ? and ride_date >= ?",
        rider,
        date(2025, 8, 27) - timedelta(30),
    )
    assert figure(root, "usual_ride_h", "monstrous") > ridden_h + 3
    assert figure(root, "ride_h - usual_ride_h", "monstrous") == pytest.approx(14, abs=1.1)


def test_each_stage_starts_from_its_forecast_and_two_races_prove_nothing(compared):
    root, _, _ = compared
    assert query(
        root,
        "select count(distinct race_day_id), bool_and(usual_w = forecasts.power_w), "
        "list(distinct verdict) from scores.plan_forecasts "
        "inner join scores.forecasts using (race_day_id, duration_s) where plan = 'altitude-camp'",
    ) == [(15, True, ["within the noise"])]
    assert "too few past races" in figure(root, "statement", "steady")
    assert "outside anything in the data" not in figure(root, "statement", "steady")
    assert "the length of a ride" in figure(root, "statement", "monstrous")
    assert figure(root, "statement", "past").startswith("Nothing to compare")


def test_without_plans_the_tables_are_emptied(compared, tmp_path):
    root = copy_of(compared[0], tmp_path / "team")
    shutil.rmtree(root / "plans")
    run(root, "compare-plans")
    assert query(root, "from scores.plan_riders") == query(root, "from scores.plan_weeks") == []
