import pytest

from tests.workspaces import copy_of, run, write_days


@pytest.fixture(scope="session")
def two_riders(tmp_path_factory):
    """Four days of Ana at 200 W and of Bo at 300 W, and a coming race for Ana, forecast."""
    root = run(tmp_path_factory.mktemp("two"), "init")
    write_days(root, "ana", 4)
    write_days(root, "bo", 4, power_w=300)
    (root / "riders.csv").write_text("rider,name\nana,Ana Silva\n")
    (root / "races.csv").write_text("rider,date,race\nana,2024-06-20,GP\n")
    return run(root, "ingest", "transform", "forecast")


@pytest.fixture
def team(two_riders, tmp_path):
    return copy_of(two_riders, tmp_path / "team")
