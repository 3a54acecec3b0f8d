import json

import pytest

from paceline.errors import PacelineError
from paceline.site.bundle import evidence_project


def test_team_pages_join_the_navigation_by_title_or_by_file_name():
    project = evidence_project(
        {
            "kit.md": b"---\ntitle: Bikes & kit\n---\ntext",
            "wind_tunnel/index.md": b"Above\n\n---\n\ntitle: a rule, not front matter\n\n---",
            "wind_tunnel/[run].md": b"",
            "wind_tunnel/rig.png": b"picture",
        },
        "",
    )
    assert json.loads(project["components/team-pages.json"]) == [
        {"path": "/kit/", "title": "Bikes & kit"},
        {"path": "/wind_tunnel/", "title": "Wind tunnel"},
    ]
    assert project["static/wind_tunnel/rig.png"] == b"picture"


@pytest.mark.parametrize("name", ["index.md", "riders.md", "compare/index.md"])
def test_a_team_page_cannot_hide_one_of_ours(name):
    with pytest.raises(PacelineError, match=f"pages/{name}: the site already has"):
        evidence_project({name: b""}, "")


def test_broken_front_matter_names_its_page():
    with pytest.raises(PacelineError, match=r"pages/kit\.md cannot be read"):
        evidence_project({"kit.md": b"---\ntitle: [\n---\n"}, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_page_is_the_same_however_it_was_saved(encoding):
    page = "---\ntitle: Côte\n---\ntext\n"
    saved = page.replace("\n", "\r\n").encode(encoding)
    assert evidence_project({"kit.md": saved}, "")["pages/kit.md"] == page.encode()
