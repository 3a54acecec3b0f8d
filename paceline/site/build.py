"""From the published warehouse to a published site."""

from pathlib import Path

from filelock import FileLock

from paceline.site import toolchain
from paceline.site.bundle import bundle, evidence_project
from paceline.site.folders import Files, digest, read_folder, replacing, scratch, write_folder
from paceline.site.pages import tables_named
from paceline.site.slugs import slug
from paceline.site.sources import export_sources
from paceline.workspace import Workspace

FINGERPRINT = ".fingerprint"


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
        fingerprint = digest(project | tables)
        if not force and _is_current(site, fingerprint):
            return f"{shown_as} is up to date"
        compiled = bundle(project)
        write_folder(work / "tables", tables)
        with replacing(site.resolve()) as draft:
            render = ["node", "render.js", str(work / "tables"), str(draft)]
            render += [workspace.settings.base_path, *_tables_for_browser(team_pages)]
            toolchain.run("Rendering the site", render, compiled)
            (draft / FINGERPRINT).write_text(fingerprint)
        return f"{sum(1 for _ in site.rglob('index.html'))} pages in {shown_as}"


def _is_current(site: Path, fingerprint: str) -> bool:
    stamp = site / FINGERPRINT
    return (site / "index.html").exists() and stamp.exists() and stamp.read_text() == fingerprint


def _tables_for_browser(team_pages: Files) -> set[str]:
    """Stock inputs query in the browser, so the tables that the team's pages name go there."""
    pages = [page for name, page in team_pages.items() if name.endswith(".md")]
    return {table for page in pages for table in tables_named(page)}
