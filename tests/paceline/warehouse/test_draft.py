"""Publishing a warehouse while analysts have it open."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from paceline.errors import PacelineError
from paceline.warehouse import connect, reading
from paceline.warehouse.damage import DamagedError, set_aside_if_damaged
from paceline.warehouse.draft import drafting
from paceline.workspace import Workspace
from tests.workspaces import query

ANALYST = """
import duckdb, sys
with duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "True") as connection:
    for line in sys.stdin:
        print(connection.execute(line).fetchall(), flush=True)
"""


@contextmanager
def analyst(workspace, *, read_only):
    """DuckDB's locks are per process, so an analyst needs their own."""
    command = [sys.executable, "-c", ANALYST, workspace.warehouse, str(read_only)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def ask(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert ask("select 1") == "[(1,)]"
        yield ask


@contextmanager
def publishing(workspace, version):
    with drafting(workspace) as draft:
        with connect(workspace, draft.database) as connection:
            connection.execute(f"create or replace table meta.version as select {version}")
        draft.is_changed = True
        yield draft


def publish(workspace, version):
    with publishing(workspace, version) as draft:
        return draft


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "rides").mkdir()
    publish(Workspace.at(tmp_path), 1)
    return Workspace.at(tmp_path)


@pytest.mark.parametrize("read_only", [True, False])
def test_an_open_connection_does_not_block_and_keeps_its_version(workspace, read_only):
    with analyst(workspace, read_only=read_only) as ask:
        publish(workspace, 2)
        assert ask("from meta.version") == "[(1,)]"
        assert query(workspace.root, "from meta.version") == [(2,)]


def test_a_failed_run_publishes_nothing(workspace):
    with pytest.raises(ZeroDivisionError), publishing(workspace, 2):
        raise ZeroDivisionError
    assert query(workspace.root, "from meta.version") == [(1,)]


def test_an_issue_reaches_history_with_its_warehouse_or_not_at_all(workspace):
    with pytest.raises(ZeroDivisionError), publishing(workspace, 2) as draft:
        draft.issues["forecasts-lost.json"] = b"{}"
        raise ZeroDivisionError
    with publishing(workspace, 3) as draft:
        draft.issues["forecasts-kept.json"] = b"{}"
    assert [file.name for file in workspace.history.iterdir()] == ["forecasts-kept.json"]


def test_tables_made_before_during_and_after_a_refresh_all_survive(workspace):
    with analyst(workspace, read_only=False) as ask:
        ask("create table before as select 1")
        with publishing(workspace, 2) as draft:
            ask("create table during as select 2")
        ask('create table "after it" as select 3')
        assert "kept as warehouse.replaced-" in draft.notes[0]
        assert query(workspace.root, "from before") == [(1,)]
    publish(workspace, 3)

    assert query(workspace.root, 'from before, during, "after it"') == [(1, 2, 3)]
    assert list(workspace.root.glob("warehouse.replaced*")) == []


def test_a_table_changed_during_a_refresh_is_kept_and_named(workspace):
    with analyst(workspace, read_only=False) as ask:
        ask("create table notes as select 1")
    with publishing(workspace, 2), analyst(workspace, read_only=False) as ask:
        ask("insert into notes values (2)")

    [aside] = workspace.root.glob("warehouse.replaced*")
    assert f"{aside.name} holds another version of main.notes" in publish(workspace, 3).notes[0]
    assert aside.exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"not a database" * 1000,
        lambda data: b"",
        lambda data: data[:6000],
        lambda data: data[: len(data) // 2],
        lambda data: data[:12_288] + b"x" * (len(data) - 12_288),
    ],
)
def test_a_damaged_warehouse_is_kept_aside_and_built_anew(workspace, spoil, capsys):
    damaged = spoil(workspace.warehouse.read_bytes())
    workspace.warehouse.write_bytes(damaged)
    with pytest.raises(PacelineError, match="is damaged"), reading(workspace) as connection:
        connection.execute("from meta.version")
    publish(workspace, 2)
    [aside] = workspace.root.glob("warehouse.damaged-*")
    assert (aside.read_bytes(), aside.name in capsys.readouterr().out) == (damaged, True)
    assert query(workspace.root, "from meta.version") == [(2,)]


def test_damage_that_shows_only_in_a_table_is_set_aside_too(workspace):
    with publishing(workspace, 2) as draft:
        draft.query("create table wide as select hash(range) as noise from range(300000)")
    data = bytearray(workspace.warehouse.read_bytes())
    data[len(data) // 2] ^= 0xFF
    workspace.warehouse.write_bytes(data)
    with pytest.raises(DamagedError), set_aside_if_damaged(workspace), drafting(workspace) as draft:
        draft.query("select sum(noise) from wide")
    assert [file.read_bytes() for file in workspace.root.glob("warehouse*")] == [data]


def test_a_history_that_cannot_be_written_is_named_and_nothing_is_published(workspace):
    workspace.history.touch()  # no folder, since permissions do not bind root
    with pytest.raises(PacelineError, match="writable"), publishing(workspace, 2) as draft:
        draft.issues["forecasts-new.json"] = b"{}"
    assert query(workspace.root, "from meta.version") == [(1,)]


def test_views_find_their_files_when_the_path_has_a_comma(tmp_path):
    workspace = Workspace(tmp_path / "Team, women")
    workspace.root.mkdir()
    (workspace.root / "a.csv").write_text("watts\n200\n")
    with connect(workspace, workspace.warehouse) as connection:
        assert connection.execute("from 'a.csv'").fetchall() == [(200,)]
