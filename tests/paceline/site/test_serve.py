import threading
from http.client import HTTPConnection

import pytest

from paceline.errors import PacelineError
from paceline.folders import replacing, write_folder
from paceline.site.serve import serve, site_server
from paceline.workspace import Workspace

PAGES = {"index.html": b"home", "riders/index.html": b"riders", "404.html": b"lost", "a/b.js": b""}


@pytest.fixture
def server(tmp_path):
    write_folder(tmp_path / "site", PAGES)
    (tmp_path / "races.csv").write_text("private")
    with site_server(tmp_path / "site", "/team", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.getheader("Location") or response.read()


def test_pages_are_served_under_the_base_path(server):
    assert get(server, "/team/riders/") == (200, b"riders")
    assert get(server, "/team/riders") == (301, "/team/riders/")
    assert get(server, "/") == (302, "/team/")


def test_a_newly_published_site_is_served_at_once(server, tmp_path):
    assert get(server, "/team/") == (200, b"home")
    with replacing(tmp_path / "site") as draft:
        write_folder(draft, PAGES | {"index.html": b"new"})
    assert get(server, "/team/") == (200, b"new")


@pytest.mark.parametrize("path", ["/team/nobody/", "/team/a/", "/team/../races.csv"])
def test_anything_else_gets_the_sites_own_missing_page(server, path):
    assert get(server, path) == (404, b"lost")


def test_only_this_machine_is_answered(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/team/", Host="elsewhere.example")[0] == 403


def test_a_port_in_use_is_a_message(server, tmp_path):
    with pytest.raises(PacelineError, match="Try another --port"):
        site_server(tmp_path, "", server.server_port)


def test_serving_before_a_build_says_what_to_run(tmp_path):
    with pytest.raises(PacelineError, match="paceline report --rider ana"):
        serve(Workspace(tmp_path), 0, "ana")
