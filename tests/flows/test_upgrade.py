"""What users stored with a released version opens, whole. `released/` is never to be edited."""

from pathlib import Path

import duckdb
import pytest

from flows.cli import main
from paceline.folders import read_folder
from tests.workspaces import copy_of, query, run, write_days

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).with_name("released")


def test_a_workspace_of_the_first_release_refreshes_with_its_history_and_tables(tmp_path, capsys):
    root = write_days(copy_of(RELEASED, tmp_path / "team"), "ana", 4, seconds=10_800)
    (root / "races.csv").write_text(
        "rider,date,race\nana,2024-06-04,Sim GP\nana,2024-06-09,Sim TT\n"
    )
    # That of the site's tests, so that both share one compile.
    (root / "paceline.toml").write_text('base_path = "/team/power"')
    with duckdb.connect(root / "warehouse.duckdb") as connection:
        connection.execute((root / "warehouse.sql").read_text())

    assert main(["forecast", "-w", str(root)]) == 1
    assert "Run `paceline refresh`" in capsys.readouterr().err
    run(root, "ingest", "transform", "forecast", "compare-plans", "laps", "report")

    history = read_folder(root / "history", "*")
    assert len(history) == 2
    assert history.items() > read_folder(RELEASED / "history", "*").items()
    assert query(
        root,
        "select duration_s, power_w, actual_w, error_pct, is_covered, is_final, is_late "
        "from scores.issued_forecasts where race = 'Sim GP' order by 1",
    ) == [(300, 220, 200, 10, True, True, False), (600, 210, 200, 5, False, True, False)]
    assert query(root, "select rider, note from marts.lactate, reporting.site_riders_by_hand") == [
        ("ana", "mine")
    ]
    assert "ridden 4 days of 2,000 kJ" in (root / "site/big-days/index.html").read_text()
