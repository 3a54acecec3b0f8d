import json
from graphlib import TopologicalSorter

import pytest

from paceline.folders import read_folder, write_folder
from paceline.shipped import REPORTS
from tests.workspaces import run

pytestmark = pytest.mark.slow


def test_the_docs_show_a_path_from_the_ride_files_through_ml_to_each_page(team):
    files = {
        "sources/watts.sql": b"select power_w from scores.forecasts",
        "pages/watts.md": b"```sql watts\nselect * from team.watts\n```",
    }
    write_folder(team, files)
    run(team, "dbt docs generate")
    parents = json.loads((team / ".paceline/dbt/target/manifest.json").read_text())["parent_map"]

    above = {}
    for node in TopologicalSorter(parents).static_order():
        above[node] = set(parents[node]).union(*(above[parent] for parent in parents[node]))
    pages = [node for node in above if node.startswith("exposure.team.page_")]
    assert len(pages) == len(read_folder(REPORTS / "pages", "**/*.md")) + 1
    assert [page for page in pages if "source.paceline.ingest.samples" not in above[page]] == []
    for page, task in [("watts", "forecast"), ("plans", "compare_plans"), ("routes_route", "laps")]:
        assert f"exposure.team.{task}" in above[f"exposure.team.page_{page}"]
    unexplained = [node for node in above if ".scores." in node and not above[node]]
    assert unexplained == ["source.paceline.scores.forecast_history"]
