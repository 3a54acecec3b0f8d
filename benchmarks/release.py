"""This checkout against release 0.1.0, in turns: `python -m benchmarks.release`.

Both run on the release's demo files, in this Python environment. Each starts as after
`make install`, with the site's Node packages there and nothing compiled.
"""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, measure_python
from benchmarks.squads import hold_back, latest_rides
from paceline.shipped import INSTALL_ROOT

RELEASE = "b8b3c22"
PAIRS = 3
WRITE_DEMO = "import sys, pathlib, paceline.demo as d; d.write_squad(pathlib.Path(sys.argv[1]))"


@dataclass(frozen=True)
class Version:
    code: Path
    home: Path

    def python(self, *arguments: str) -> Cost:
        places = {"PYTHONPATH": str(self.code), "XDG_CACHE_HOME": str(self.home / "cache")}
        return measure_python(arguments, os.environ | places)

    def install(self) -> None:
        for compiled in ("parses", "toolchains/*/bundles"):
            for folder in self.home.glob(f"cache/paceline/{compiled}"):
                shutil.rmtree(folder)
        self.python("-m", "paceline.site.toolchain")

    def refresh(self) -> Cost:
        return self.python("-m", "flows.cli", "refresh", "-w", str(self.home / "team"))


def compare(scratch: Path) -> None:
    old, new = Version(scratch / "code", scratch / "old"), Version(INSTALL_ROOT, scratch / "new")
    archive = scratch / "release.tar"
    subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=INSTALL_ROOT, check=True)
    shutil.unpack_archive(archive, old.code)
    (old.home / "team").mkdir(parents=True)
    writing = old.python("-c", WRITE_DEMO, str(old.home / "team"))
    shutil.copytree(old.home / "team", new.home / "team")
    nights = [
        hold_back(version.home / "team", latest_rides(version.home / "team", PAIRS))
        for version in (old, new)
    ]
    old.install()
    new.install()

    first = old.refresh(), new.refresh()
    _show("A first refresh", [first])
    one_ride, nothing = [], []
    for arrivals in zip(*nights, strict=True):
        for arrive in arrivals:
            arrive()
        one_ride.append((old.refresh(), new.refresh()))
        nothing.append((old.refresh(), new.refresh()))
    _show("One new ride", one_ride)
    _show("Nothing to do", nothing)

    new.install()
    demo = new.python("-m", "flows.cli", "demo", str(scratch / "demo"))
    _show("Each one's own demo, from nothing to its site", [(writing + first[0], demo)])


def _show(title: str, pairs: list[tuple[Cost, Cost]]) -> None:
    print(title)
    for old, new in pairs:
        print(f"  release {old}   now {new}")
    cpu = median(new.cpu_s / old.cpu_s for old, new in pairs)
    wall = median(new.wall_s / old.wall_s for old, new in pairs)
    print(f"  {cpu:.2f} of the release's CPU time, {wall:.2f} of its time", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        compare(Path(folder))
