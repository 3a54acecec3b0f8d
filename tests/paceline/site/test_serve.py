import gzip
from http.client import HTTPConnection

import pytest

from paceline.errors import PacelineError
from paceline.folders import replacing, write_folder
from paceline.site.serve import listen, serve
from paceline.workspace import Workspace
from tests.serving import serving

PAGES = {"index.html": b"home", "riders/index.html": b"riders", "404.html": b"lost", "a/b.js": b""}


@pytest.fixture
def port(tmp_path):
    write_folder(tmp_path / "site", PAGES)
    (tmp_path / "races.csv").write_text("private")
    with serving(tmp_path / "site", "/team") as port:
        yield port


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.getheader("Location") or response.read()


def test_pages_are_served_under_the_base_path(port):
    assert get(port, "/team/riders/") == (200, b"riders")
    assert get(port, "/team/riders") == (307, f"http://127.0.0.1:{port}/team/riders/")
    assert get(port, "/") == (302, "/team/")


def test_a_browser_gets_a_long_page_compressed(port, tmp_path):
    (tmp_path / "site/index.html").write_bytes(b"home " * 999)
    _, body = get(port, "/team/", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == b"home " * 999


def test_without_a_base_path_the_site_is_at_the_root(tmp_path):
    write_folder(tmp_path, PAGES)
    with serving(tmp_path, "") as port:
        assert get(port, "/") == (200, b"home")
        assert get(port, "/nobody/") == (404, b"lost")


def test_a_newly_published_site_is_served_at_once(port, tmp_path):
    assert get(port, "/team/") == (200, b"home")
    with replacing(tmp_path / "site") as draft:
        write_folder(draft, PAGES | {"index.html": b"new"})
    assert get(port, "/team/") == (200, b"new")


@pytest.mark.parametrize(
    "path",
    ["/team/nobody/", "/team/a/", "/team/../races.csv", f"/team/{'a' * 300}", "/team/%00"],
    ids=lambda path: path[:20],
)
def test_anything_else_gets_the_sites_own_missing_page(port, path):
    assert get(port, path) == (404, b"lost")


def test_only_this_machine_is_answered(port):
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
    assert get(port, "/team/", Host="elsewhere.example")[0] == 400


def test_a_port_in_use_is_a_message(port):
    with pytest.raises(PacelineError, match="Try another --port"):
        listen(port)


def test_serving_before_a_build_says_what_to_run(tmp_path):
    with pytest.raises(PacelineError, match="paceline report --rider ana"):
        serve(Workspace(tmp_path), 0, "ana")
