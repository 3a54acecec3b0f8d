"""From the published warehouse to a published site."""

from pathlib import Path

from filelock import FileLock

from paceline.fingerprint import unless_done
from paceline.folders import Files, read_folder, replacing, scratch, write_folder
from paceline.site import toolchain
from paceline.site.bundle import bundle, evidence_project
from paceline.site.pages import tables_named
from paceline.site.slugs import slug
from paceline.site.sources import export_sources
from paceline.workspace import Workspace


def site_folder(workspace: Workspace, rider: str | None = None) -> Path:
    return workspace.site if rider is None else workspace.root / "rider-sites" / slug(rider)


def build_site(workspace: Workspace, rider: str | None = None, force: bool = False) -> str:
    """Builds the squad's site, or one that holds only `rider`, and says in a line what it did."""
    site = site_folder(workspace, rider)
    shown_as = f"{site.relative_to(workspace.root).as_posix()}/"
    # Nobody can tell whom the team's own pages speak of, so a rider's site goes without them.
    team_pages = read_folder(workspace.root / "pages", "**/*") if rider is None else {}
    team_pages.pop("README.md", None)
    project = evidence_project(team_pages, workspace.settings.base_path)

    workspace.derived.mkdir(exist_ok=True)
    with FileLock(workspace.derived / "site.lock"), scratch(workspace.derived / "site") as work:
        tables = export_sources(workspace, rider)

        def render() -> None:
            compiled = bundle(project)
            write_folder(work / "tables", tables)
            with replacing(site.resolve()) as draft:
                command = ["node", "render.js", str(work / "tables"), str(draft)]
                command += [workspace.settings.base_path, *_tables_for_browser(team_pages)]
                toolchain.run("Rendering the site", command, compiled)

        force = force or not (site / "index.html").exists()
        if not unless_done(site / ".fingerprint", (project, tables), render, force=force):
            return f"{shown_as} is up to date"
        return f"{sum(1 for _ in site.rglob('index.html'))} pages in {shown_as}"


def _tables_for_browser(team_pages: Files) -> set[str]:
    """Stock inputs query in the browser, so the tables that the team's pages name go there."""
    pages = [page for name, page in team_pages.items() if name.endswith(".md")]
    return {table for page in pages for table in tables_named(page)}
