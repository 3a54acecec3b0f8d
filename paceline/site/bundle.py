"""The pages, compiled by Evidence. A bundle holds no data, so one serves every refresh."""

import json
import re
import shutil
import sys
from pathlib import Path, PurePosixPath

import yaml

from paceline.errors import PacelineError
from paceline.shipped import REPORTS
from paceline.site import toolchain
from paceline.folders import Files, read_folder, scratch, write_folder


def evidence_project(team_pages: Files, base_path: str) -> Files:
    """reports/ with the team's pages among ours, and the pictures beside them as static files."""
    project = read_folder(REPORTS, "render.js", "pages/**/*", "components/**/*", "static/*")
    taken = {_address(name.removeprefix("pages/")) for name in project if name.endswith(".md")}
    navigation = []
    for name, content in team_pages.items():
        if not name.endswith(".md"):
            project[f"static/{name}"] = content
            continue
        address = _address(name)
        if address in taken:
            raise PacelineError(f"pages/{name}: the site already has {address}. Rename the file.")
        taken.add(address)
        title = _title(name, content)
        if not content.startswith(b"---"):
            # Without a title, Evidence puts its own name in the browser's tab.
            front_matter = yaml.safe_dump({"title": title, "hide_title": True})
            content = f"---\n{front_matter}---\n".encode() + content
        project[f"pages/{name}"] = content
        if "[" not in address:
            navigation.append({"path": address, "title": title})

    config = yaml.safe_load((REPORTS / "evidence.config.yaml").read_bytes())
    config["deployment"]["basePath"] = base_path
    return {
        **toolchain.recipe(),
        **project,
        "components/team-pages.json": json.dumps(navigation).encode(),
        "evidence.config.yaml": yaml.safe_dump(config).encode(),
    }


def bundle(project: Files) -> Path:
    """A folder of client/, which is published as it is, and of server/, which render.js runs."""
    home = toolchain.install()

    def make(folder: Path) -> None:
        print("Compiling the site's pages. This happens when they change.", file=sys.stderr)
        with scratch(folder) as work:
            write_folder(work, project)
            # With node_modules only in a parent folder the build passes, but its CSS is broken.
            (work / "node_modules").symlink_to(home / "node_modules")
            evidence = ["node", "node_modules/@evidence-dev/evidence/cli.js", "build:strict"]
            toolchain.run("Compiling the site's pages", evidence, work, compile_error)
            for part in ("client", "server"):
                shutil.move(work / ".evidence/template/.svelte-kit/output" / part, folder)
            shutil.move(work / "render.js", folder)

    return toolchain.cached(home / "bundles", project, make)


def compile_error(output: str) -> str:
    """The page at fault and the compiler's message. Its line numbers are of generated code."""
    message = re.search(r"error during build:\n(.+)", output)
    page = message and re.search(r".*src/(pages.*?)/\+page\.md[\s():\d]*(.*)", message[1])
    return f"{page[1]}.md: {page[2]}" if page else toolchain.last_words(output)


def _address(page: str) -> str:
    parts = PurePosixPath(page).with_suffix("").parts
    folders = parts[:-1] if parts[-1] == "index" else parts
    return "/" + "".join(f"{folder}/" for folder in folders)


def _title(name: str, content: bytes) -> str:
    try:
        before, *fenced = content.decode().split("---", 2)
        front_matter = yaml.safe_load(fenced[0]) if fenced and not before else None
    except (ValueError, yaml.YAMLError) as error:
        raise PacelineError(f"pages/{name} cannot be read: {error}") from error
    if isinstance(front_matter, dict) and "title" in front_matter:
        return str(front_matter["title"])
    return re.sub(r"[-_\[\]]", " ", PurePosixPath(_address(name)).name).strip().capitalize()
