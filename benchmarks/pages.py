"""What it takes to open the largest page of each kind, on a slow phone with an empty cache.

Run as `python -m benchmarks.pages WORKSPACE`. It needs Chromium. The pages come from
`paceline serve`, so the times hold no network.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

SLOWER, RUNS = 4, 3
# Painted: the largest block of text is on the screen. Ready: the page answers to a touch, every
# chart is drawn, and no task of over 50 ms has followed for half a second.
TIMES = """
window.times = new Promise((resolve) => {
    let [painted, drawn, busy] = [0, 0, 0];
    const watch = (type, see) =>
        new PerformanceObserver((list) => list.getEntries().forEach(see)).observe({ type });
    watch('largest-contentful-paint', (paint) => (painted = paint.startTime));
    watch('longtask', (task) => (busy = task.startTime + task.duration));
    const isDrawn = () =>
        document.querySelector('#svelte-announcer') &&
        !document.querySelector('.plot:not(:has(svg))');
    setInterval(() => {
        drawn ||= isDrawn() ? performance.now() : 0;
        const ready = Math.max(painted, drawn, busy);
        if (painted && drawn && performance.now() > ready + 500) resolve([painted, ready]);
    }, 25);
});
"""


def compare(site: Path) -> None:
    """`site` is the team's site in its workspace."""
    print(f"{'Page':<18}{'kB':>6}{'painted s':>11}{'ready s':>9}  (CPU {SLOWER} times slower)")
    with _served(site.parent) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for kind, path in _largest_pages(site).items():
            runs = [_open(browser, address + path) for _ in range(RUNS)]
            size, painted_ms, ready_ms = map(median, zip(*runs, strict=True))
            print(f"{kind:<18}{size / 1e3:6.0f}{painted_ms / 1e3:11.2f}{ready_ms / 1e3:9.2f}")


def _largest_pages(site: Path) -> dict[str, str]:
    largest = {}
    for file in sorted(site.rglob("index.html"), key=lambda file: file.stat().st_size):
        parts = file.relative_to(site).parent.parts
        kind = "/".join([*parts[:-1], "*"] if len(parts) > 1 else parts)
        largest[f"/{kind}"] = "".join(f"{part}/" for part in parts)
    return dict(sorted(largest.items()))


def _open(browser: Browser, address: str) -> tuple[float, float, float]:
    """The bytes transferred, and the milliseconds until the page is painted and ready."""
    with browser.new_context(viewport={"width": 390, "height": 750}) as context:
        page, sizes = context.new_page(), []
        tools = context.new_cdp_session(page)
        tools.on("Network.loadingFinished", lambda file: sizes.append(file["encodedDataLength"]))
        tools.send("Network.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.add_init_script(TIMES)
        page.goto(address)
        painted_ms, ready_ms = page.evaluate("window.times")
        return sum(sizes), painted_ms, ready_ms


@contextmanager
def _served(workspace: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "flows.cli", "serve", "--port", "0", "-w", str(workspace)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout and re.search(r"http\S+", server.stdout.readline())
            if not address:
                sys.exit("`paceline serve` failed")
            yield address[0]
        finally:
            server.terminate()


if __name__ == "__main__":
    compare(Path(sys.argv[1]) / "site")
