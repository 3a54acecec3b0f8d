"""What `status --check` says of a refresh that runs, dies or is refused."""

import os
import threading
from contextlib import suppress

import pytest

from flows.attempt import attempting_refresh
from flows.cli import main
from flows.prefect_server import hosts_without_proxy
from flows.run import running
from flows.run_record import RunRecord
from paceline.errors import PacelineError
from paceline.warehouse.lock import BusyError, only_one
from paceline.workspace import Workspace
from tests.workspaces import run


def refresh(workspace, work=lambda: None, wait=False):
    with attempting_refresh(workspace, wait=wait), running(workspace, "refresh", wait=wait):
        work()


def check(workspace):
    return main(["status", "--check", "24", "-w", str(workspace.root)])


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace.at(run(tmp_path, "init"))
    refresh(workspace)
    return workspace


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_killed_refresh_fails_the_check_until_one_succeeds(workspace):
    if not (child := os.fork()):
        refresh(workspace, lambda: os._exit(0))
    os.waitpid(child, 0)
    assert check(workspace) == 1
    with only_one(workspace), pytest.raises(BusyError):
        refresh(workspace)
    assert check(workspace) == 1
    refresh(workspace)
    assert check(workspace) == 0


def test_a_running_refresh_passes_the_check(workspace, capsys):
    with attempting_refresh(workspace):
        assert check(workspace) == 0
    assert "still running" in capsys.readouterr().out


def test_a_disk_too_full_for_the_record_fails_the_check(workspace, monkeypatch):
    def render():
        raise PacelineError("Rendering the site failed: ENOSPC: no space left on device, write")

    monkeypatch.setattr(RunRecord, "save", lambda *_: None)
    with pytest.raises(PacelineError, match="The disk is full"):
        refresh(workspace, render)
    assert check(workspace) == 1


def test_a_failure_before_the_first_step_fails_the_check(workspace, capsys):
    with suppress(PacelineError), attempting_refresh(workspace):
        raise PacelineError("No Node")
    assert (check(workspace), "No Node" in capsys.readouterr().err) == (1, True)


@pytest.mark.parametrize("role", ["refresh", "writer"])
def test_a_refused_refresh_raises_no_alarm_and_a_scheduled_one_waits(workspace, role):
    done = threading.Event()
    with only_one(workspace, role):
        with pytest.raises(BusyError):
            refresh(workspace)
        assert check(workspace) == 0
        scheduled = threading.Thread(target=refresh, args=(workspace, done.set, True))
        scheduled.start()
        assert not done.wait(0.5)
    scheduled.join()
    assert done.is_set()


def test_the_users_hosts_without_a_proxy_are_kept(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "nas.example, .team.example")
    monkeypatch.delenv("no_proxy", raising=False)
    assert hosts_without_proxy() == "nas.example,.team.example,127.0.0.1"
