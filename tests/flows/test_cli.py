import errno
import json
import shutil
from datetime import UTC, datetime, timedelta
from subprocess import PIPE

import pytest

from flows.cli import main
from flows.run_record import RunRecord
from paceline.warehouse.lock import only_one
from paceline.workspace import Workspace
from tests.workspaces import contents, copy_of, query, run, start, write_ride


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("ingest --fast", "--fast"),
        ("ingets", "ingest"),
        ("", "--help"),
        ("schedule", "--cron"),
        ("backtest --seeds 1", "--seeds"),
        ("backtest --protocol best", "walk-forward"),
        ("dbt", "dbt build"),
    ],
)
def test_misuse_exits_with_2(tmp_path, capsys, words, named):
    assert main([*words.split(), "-w", str(run(tmp_path, "init"))]) == 2
    assert named in capsys.readouterr().err


def test_the_workspace_may_be_named_before_the_command(tmp_path):
    assert main(["-w", str(tmp_path), "init"]) == 0
    assert (tmp_path / "tables").is_dir()


@pytest.mark.slow
@pytest.mark.parametrize(
    "option", [("--timezone", "Mars/Olympus", "--cron", "0 5 * * *"), ("--cron", "daily")]
)
def test_a_wrong_schedule_is_misuse(tmp_path, option):
    run(tmp_path, "init")
    schedule = start(tmp_path, "schedule", *option, stderr=PIPE, text=True)
    assert option[1] in schedule.communicate()[1]
    assert schedule.returncode == 2


def test_a_folder_that_is_no_workspace_is_named_and_left_empty(tmp_path, capsys):
    assert main(["refresh", "-w", str(tmp_path)]) == 1
    assert "paceline init" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_init_and_demo_never_overwrite(tmp_path, capsys):
    (tmp_path / "Races.xlsx").write_text("mine")
    (tmp_path / "riders.csv").write_text("mine")
    assert main(["init", str(tmp_path)]) == 0
    assert main(["demo", str(tmp_path)]) == 1
    assert "not empty" in capsys.readouterr().err
    assert (tmp_path / "riders.csv").read_text() == "mine"
    assert not (tmp_path / "races.csv").exists()


def test_inspect_needs_no_workspace(tmp_path, capsys):
    assert main(["inspect", str(write_ride(tmp_path, "a.fit")), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["kind"], facts["records"], facts["mean_power_w"]) == ("ride", 1500, 200)


def test_a_second_writer_is_told_so(tmp_path, capsys):
    with only_one(Workspace.at(run(tmp_path, "init"))):
        assert main(["ingest", "-w", str(tmp_path)]) == 1
    assert "already running" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("age_h", "error", "code"), [(1, None, 0), (1, "Broken", 1), (30, None, 1)]
)
def test_the_check_fails_on_a_failed_or_overdue_refresh(tmp_path, age_h, error, code):
    workspace = Workspace.at(run(tmp_path, "init", "ingest"))
    started_at = datetime.now(UTC) - timedelta(hours=age_h)
    RunRecord(command="refresh", started_at=started_at, error=error).save(workspace)
    assert main(["status", "--check", "24", "-w", str(tmp_path)]) == code


@pytest.mark.parametrize("step", ["transform", "forecast", "laps", "backtest", "report"])
def test_a_step_out_of_turn_says_what_to_run_first(tmp_path, capsys, step):
    assert main([step, "-w", str(run(tmp_path, "init"))]) == 1
    assert "Run `paceline " in capsys.readouterr().err


def test_a_bad_file_is_listed_and_does_not_fail_the_run(tmp_path, capsys):
    write_ride(tmp_path, "ana/good.fit").with_name("bad.fit").write_bytes(b"\x00" * 99)
    run(tmp_path, "ingest")
    assert "failed: rides/ana/bad.fit: " in capsys.readouterr().out
    record = RunRecord.latest(Workspace.at(tmp_path))
    assert (record.files_added, record.files_failed, record.error) == (2, 1, None)


@pytest.mark.slow
def test_an_empty_workspace_builds(tmp_path):
    run(tmp_path, "init", "ingest", "transform", "forecast", "laps", "compare-plans", "status")
    assert query(tmp_path, "select count(*) from marts.rides") == [(0,)]


@pytest.mark.slow
def test_a_full_disk_is_named_and_loses_nothing(simulated_squad, tmp_path, monkeypatch, capsys):
    root = copy_of(simulated_squad[0].root, tmp_path / "team")
    before = contents(root)

    def copy_part(source, copy):
        copy.write_bytes(source.read_bytes()[:4096])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", copy_part)
        assert main(["transform", "-w", str(root)]) == 1
    assert "The disk is full" in capsys.readouterr().err
    assert contents(root) == before
    assert not (root / ".paceline/draft").exists()
