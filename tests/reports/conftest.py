"""Three built sites, and a browser that fails a test on a script error or an outside request."""

import re
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from paceline.demo import SquadSpec, write_squad
from paceline.folders import write_folder
from paceline.site.serve import site_server
from paceline.workspace import Workspace
from tests.workspaces import run, write_ride

EXTENDING = Path(__file__).parents[2] / "docs" / "extending.md"
BASE_PATH = "/team/power"
AWKWARD = "O'Neil <b>x</b> {1+1}"
STOCK_PAGE = """
```sql riders
select slug, name, rides, '/bikes/' || slug as bike from paceline.riders order by slug
```

```sql chosen
select count(*) as days from team.big_days
inner join paceline.riders using (rider)
where slug = '${inputs.who.value}'
```

<Dropdown data={riders} name="who" value="slug" defaultValue="sim-climber" />

<p id="chosen"><Value data={chosen} column="days" /></p>

<BarChart data={riders} x="slug" y="rides" />

<DataTable data={riders} link="bike" rows={1} />
"""


def rename_everywhere(folder, renames):
    for table in [*folder.glob("*.csv"), *folder.glob("plans/*.csv")]:
        text = table.read_text()
        for old, new in renames.items():
            text = re.sub(old, new, text)
        table.write_text(text)


def follow_extending_guide(folder):
    """Save each file and run each command of the guide, in its order."""
    steps = r"Save this as `(.+?)`:\n\n(`{3,})\w+\n(.*?)\n\2\n|```sh\npaceline (.+?)\n```"
    for name, _, content, command in re.findall(steps, EXTENDING.read_text(), re.DOTALL):
        if command:
            run(folder, command)
        else:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(content + "\n")


@pytest.fixture(scope="session")
def awkward():
    """The name of a rider and of the coming race."""
    return AWKWARD


@pytest.fixture(scope="session")
def squad(tmp_path_factory):
    """A simulated squad with awkward names, a base path and pages of its own."""
    folder = tmp_path_factory.mktemp("squad's site")
    truth = write_squad(folder, SquadSpec(riders=3, days=150))
    (folder / "rides/sim-sprinter").rename(folder / "rides/o'neil {1+1}")
    (folder / "plans/home-block.csv").rename(folder / "plans/home with Rouleur.csv")
    renames = {
        "sim-sprinter": "o'neil {1+1}",
        "Sim Sprinter": AWKWARD,
        "Sim Rouleur": "=2+2 Rouleur",
        truth.races[-1].name: AWKWARD,
        truth.races[-2].name: "</script><b>Tour</b>",
    }
    rename_everywhere(folder, renames)
    (folder / "rides/sim-rouleur/broken.fit").write_text("not a ride")
    (folder / "paceline.toml").write_text(f'simulated = true\nbase_path = "{BASE_PATH}"\n')
    write_folder(
        folder / "pages",
        {"stock.md": STOCK_PAGE.encode(), "bikes/[bike].md": b"# The bike of {params.bike}"},
    )
    run(folder, "ingest", "transform", "forecast", "compare-plans", "laps")
    follow_extending_guide(folder)
    return Workspace.at(folder)


@pytest.fixture(scope="session")
def climbers_site(squad):
    run(squad.root, "report --rider sim-climber")
    return squad.root / "rider-sites" / "sim-climber"


@pytest.fixture(scope="session")
def lone_rider(tmp_path_factory):
    """One ride file and nothing else."""
    folder = tmp_path_factory.mktemp("lone")
    write_ride(folder, "solo/first.fit")
    (folder / "paceline.toml").write_text(f'base_path = "{BASE_PATH}"\n')
    return Workspace.at(run(folder, "ingest", "transform", "report"))


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(chromium):
    """`visit(site, path)` is a browser page, loaded and with its charts drawn."""
    faults = []
    addresses = {}
    stack = ExitStack()
    page = stack.enter_context(chromium.new_context()).new_page()
    page.set_default_timeout(60_000)

    def on_response(response):
        if response.status >= 400:
            faults.append(f"{response.status} for {response.url}")

    def on_request(route):
        if route.request.url.startswith(tuple(addresses.values())):
            route.continue_()
        else:
            faults.append(f"a request for {route.request.url}")
            route.abort()

    page.context.route("**/*", on_request)
    page.on("response", on_response)
    page.on("pageerror", lambda error: faults.append(f"{error} on {page.url}"))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))

    def visit(site, path="", width=1280):
        if site not in addresses:
            server = stack.enter_context(site_server(site, BASE_PATH, 0))
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            stack.callback(server.shutdown)
            addresses[site] = f"http://localhost:{server.server_port}{BASE_PATH}/"
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(addresses[site] + path, wait_until="networkidle")
        page.wait_for_function(
            "[...document.querySelectorAll('.plot')].every(p => p.querySelector('svg'))"
        )
        return page

    with stack:
        yield visit
    assert faults == []
