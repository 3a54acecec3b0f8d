"""Node processes that render pages, as reports/renderer/render.js describes."""

import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import duckdb
from pydantic_core import to_json

from paceline.errors import PacelineError
from paceline.fingerprint import digest
from paceline.folders import Files
from paceline.site import toolchain
from paceline.site.bundle import bundle
from paceline.site.results import Results

PURPOSE = "Rendering the site"


@dataclass(frozen=True)
class Rendered:
    html: str
    links: list[str]
    queries: list[str]
    """Empty for a page of the team's own, which Node queries by itself."""


Render = Callable[[str, Results], Rendered]


class Renderer:
    """Starts a process when a page finds none idle, so threads may share it."""

    def __init__(self, project: Files, arguments: Sequence[str]) -> None:
        self.version = digest(project)
        self._project = project
        self._command = ["node", "render.js", *arguments]
        self._idle: list[Render] = []
        self._processes = ExitStack()
        self._folder: Path | None = None

    @property
    def folder(self) -> Path:
        """The bundle, which is compiled if need be."""
        self._folder = self._folder or bundle(self._project)
        return self._folder

    def render(self, path: str, results: Results) -> Rendered:
        try:
            render = self._idle.pop()
        except IndexError:
            render = self._processes.enter_context(_process(self._command, self.folder))
        # One that fails is not used again: it may still hold rows of this site.
        page = render(path, results)
        self._idle.append(render)
        return page

    def close(self) -> None:
        self._processes.close()


@contextmanager
def _process(command: list[str], folder: Path) -> Iterator[Render]:
    """It ends when its input does, and so with this process."""
    pipe = subprocess.PIPE
    with (
        TemporaryFile() as log,
        suppress(BrokenPipeError),
        subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=log) as node,
    ):

        def exchange(message: object) -> dict[str, Any]:
            assert node.stdin and node.stdout
            with suppress(BrokenPipeError):
                node.stdin.write(to_json(message, inf_nan_mode="null") + b"\n")
                node.stdin.flush()
            if (line := node.stdout.readline()).endswith(b"\n"):
                return dict(json.loads(line))
            status = node.wait()
            log.seek(0)
            raise toolchain.failure(PURPOSE, log.read().decode(errors="replace"), status)

        def render(path: str, results: Results) -> Rendered:
            log.seek(0)
            log.truncate()
            queries, said = [], exchange(path)
            while "sql" in said:
                try:
                    query, rows = results.answer(path, said["sql"])
                except duckdb.Error as error:
                    node.kill()
                    problem = f"The page {path} has a query that fails, `{said['name']}`: {error}"
                    raise PacelineError(f"{PURPOSE} failed: {problem}") from error
                queries.append(query)
                said = exchange(rows)
            return Rendered(said["html"], said["links"], queries)

        yield render
