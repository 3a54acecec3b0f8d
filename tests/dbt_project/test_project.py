"""The dbt project as analysts use it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from flows.cli import main
from paceline.errors import PacelineError
from paceline.shipped import DBT_PROJECT
from paceline.warehouse import reading
from paceline.warehouse.data_tests import run_data_tests
from tests.workspaces import contents, copy_of, query, run

pytestmark = pytest.mark.slow

# Reading these whole in every refresh would undo the incremental build.
PER_SECOND = {"stg_samples", "int_ride_seconds"}


@pytest.fixture
def root(simulated_squad, tmp_path):
    return copy_of(simulated_squad[0].root, tmp_path / "team's copy")


def test_unit_tests_pass_and_every_model_has_a_grain_and_a_test(root):
    run(root, "dbt build", "dbt docs generate")

    target = root / ".paceline/dbt/target"
    assert (target / "index.html").exists()
    manifest = json.loads((target / "manifest.json").read_text())
    nodes = manifest["nodes"].values()
    models = [node for node in nodes if node["resource_type"] == "model"]
    tested = {
        parent
        for node in nodes
        if node["resource_type"] == "test"
        for parent in node["depends_on"]["nodes"]
    }
    tested |= {
        parent for unit in manifest["unit_tests"].values() for parent in unit["depends_on"]["nodes"]
    }
    assert [m["name"] for m in models if not m["description"].startswith("One row")] == []
    assert {m["name"] for m in models if m["unique_id"] not in tested} <= PER_SECOND
    tests = {node["name"] for node in manifest["nodes"].values() if node["resource_type"] == "test"}
    assert {name for (name,) in query(root, "select name from meta.tests")} == tests


def test_every_per_ride_model_is_built_ride_by_ride(simulated_squad):
    models = [
        file for file in DBT_PROJECT.glob("models/**/*.sql") if "'per_ride'" in file.read_text()
    ]
    tables = query(simulated_squad[0].root, "select table_name from duckdb_tables()")
    assert {(f"{model.stem}_versions",) for model in models} < set(tables)


def test_plain_dbt_builds_the_teams_models_and_leaves_their_files_alone(root, tmp_path):
    sql = "select rider, count(*) as rides from {{ ref('rides') }} group by rider\n"
    (root / "models").mkdir()
    (root / "models/ride_counts.sql").write_text(sql)
    run(root, "dbt parse")
    outputs = {"DBT_TARGET_PATH": str(tmp_path / "target"), "DBT_LOG_PATH": str(tmp_path / "logs")}
    subprocess.run(
        [
            Path(sys.executable).with_name("dbt"),
            "run",
            "--select",
            "ride_counts",
            "int_efforts",
            "--full-refresh",
        ],
        cwd=DBT_PROJECT,
        env=os.environ | outputs | {"PACELINE_WORKSPACE": str(root)},
        check=True,
    )
    assert query(root, "select sum(rides) from marts.ride_counts") == query(
        root, "select count(*) from marts.rides"
    )
    assert (root / "models/ride_counts.sql").read_text() == sql


def test_a_broken_model_or_a_failed_data_test_leaves_the_warehouse_as_it_was(root, capsys):
    before = contents(root)
    (root / "models").mkdir()
    (root / "models/broken.sql").write_text("select no_such_column from {{ ref('rides') }}")
    (root / "models/doubled.sql").write_text("select unnest([1, 1]) as id")
    (root / "models/doubled.yml").write_text(
        "models:\n  - name: doubled\n    data_tests:\n"
        "      - grain: {arguments: {columns: [id]}}\n"
        "      - holds: {arguments: {conditions: [id > 1]}}\n"
    )
    assert main(["transform", "-w", str(root)]) == 1

    message = capsys.readouterr().err
    for named in ("no_such_column", "grain_doubled", "holds_doubled", "last good warehouse"):
        assert named in message
    assert contents(root) == before


@pytest.mark.parametrize(
    ("damage", "test"),
    [
        ("insert into marts.rides from marts.rides limit 1", "grain_rides_ride_id"),
        ("update intermediate.int_efforts set ride_id = -ride_id", "relationships_int_efforts"),
        ("update marts.import_files set status = 'it''s odd'", "accepted_values_import_files"),
        ("insert into scores.forecasts (duration_s) values (1)", "source_grain_scores_forecasts"),
    ],
)
def test_a_refresh_runs_the_data_tests_of_the_project(simulated_squad, damage, test):
    with reading(simulated_squad[0]) as connection:
        connection.execute(damage)
        with pytest.raises(PacelineError, match=rf"{test}\w* fails on"):
            run_data_tests(connection, of_scores="scores" in damage)
