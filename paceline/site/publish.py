"""One site, put in place whole. A page is rendered only if its queries give something new."""

import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import unquote

from pydantic import BaseModel, ValidationError

from paceline.fingerprint import digest
from paceline.folders import Files, read_folder, replacing, write_folder
from paceline.shipped import code_version
from paceline.site.renderer import Renderer
from paceline.site.results import Results
from paceline.site.sources import Tables

RECORD = ".fingerprint"
MISSING = ""
"""The path of 404.html. From it, links lead to every other page."""
# The one line that changes on every page with every refresh. The layout leaves it empty.
DATES = re.compile(rb'(<p id="dates"[^>]*>)[^<]*')
MANY_PAGES = 100
"""From so many, a second renderer earns the second that it takes to start."""
MOST_AT_ONCE = 4


class Page(BaseModel):
    links: list[str]
    queries: list[str]
    results: str = ""
    """A fingerprint of what the queries gave."""


class Record(BaseModel):
    """What a site was made from."""

    inputs: str = ""
    dates: str = ""
    files: str = ""
    pages: dict[str, Page] = {}


def publish(
    site: Path,
    renderer: Renderer,
    tables: Tables,
    *,
    files: Files,
    team_data: Files,
    force: bool,
) -> tuple[int, int] | None:
    """How many pages the site has and how many were rendered, or None if it is up to date.

    `files` go along as they are. `team_data` is all that the team's own pages can read.
    """
    columns = [(name, str(rows.schema)) for name, rows in tables.items()]
    inputs = digest(renderer.version, code_version("paceline/site"), columns)
    record = Record(inputs=inputs, dates=tables["site"]["dates"][0].as_py(), files=digest(files))
    before = Record() if force else _record_of(site, inputs)
    of_team = digest(team_data)

    with closing(Results(tables)) as results:

        def digests(pages: dict[str, Page]) -> dict[str, str]:
            found = results.digests({path: page.queries for path, page in pages.items()})
            return {path: found[path] if page.queries else of_team for path, page in pages.items()}

        now = digests(before.pages)
        kept = {
            path: page
            for path, page in before.pages.items()
            if page.results == now[path] and _file(site, path).is_file()
        }
        if kept and record.model_copy(update={"pages": kept}) == before:
            return None

        assets = _assets(
            renderer.folder, with_duckdb=any(name.endswith(".parquet") for name in files)
        )
        with replacing(site.resolve()) as draft:
            write_folder(draft, assets | files)

            def write(path: str) -> Page:
                if path in kept:
                    html, page = _file(site, path).read_bytes(), kept[path]
                else:
                    new = renderer.render(path, results)
                    html, page = new.html.encode(), Page(links=new.links, queries=new.queries)
                _file(draft, path).parent.mkdir(parents=True, exist_ok=True)
                _file(draft, path).write_bytes(_dated(html, record.dates))
                return page

            record.pages = dict(_crawl(write, results, kept))
            for path, found in digests(record.pages).items():
                record.pages[path].results = found
            (draft / RECORD).write_text(record.model_dump_json(), encoding="utf-8")
    paths = record.pages.keys() - {MISSING}
    return len(paths), len(paths - kept.keys())


def _crawl(
    write: Callable[[str], Page], results: Results, kept: dict[str, Page]
) -> Iterator[tuple[str, Page]]:
    """Templated pages are found by following links."""
    paths, seen = [MISSING], {MISSING}
    while paths:
        new = [path for path in paths if path not in kept]
        results.expect(new)
        workers = min(MOST_AT_ONCE, os.cpu_count() or 1) if len(new) >= MANY_PAGES else 1
        with ThreadPoolExecutor(workers) as pool:
            pages = list(pool.map(write, paths))
        yield from zip(paths, pages, strict=True)
        paths = sorted({link for page in pages for link in page.links} - seen)
        seen.update(paths)


def _record_of(site: Path, inputs: str) -> Record:
    """An empty one, unless the site was made from these inputs."""
    with suppress(FileNotFoundError, ValidationError):
        record = Record.model_validate_json((site / RECORD).read_bytes())
        if record.inputs == inputs:
            return record
    return Record()


def _file(site: Path, path: str) -> Path:
    return site / ("404.html" if path == MISSING else f"{unquote(path).lstrip('/')}index.html")


def _dated(html: bytes, dates: str) -> bytes:
    return DATES.sub(lambda line: line[1] + dates.encode(), html, count=1)


def _assets(bundle: Path, with_duckdb: bool) -> Files:
    """DuckDB for the browser is 18 MB, and goes along only if it has tables to query."""
    files = read_folder(bundle / "client", "**/*").items()
    return {name: file for name, file in files if with_duckdb or not re.match("_app.*duckdb", name)}
