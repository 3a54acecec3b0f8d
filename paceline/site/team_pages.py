"""The pages that a team has added, and the Parquet files that they query."""

import json
import re

from paceline.folders import Files, read_folder
from paceline.site.pages import tables_named, text_of
from paceline.site.sources import Tables, as_parquet
from paceline.workspace import Workspace


def files(workspace: Workspace) -> Files:
    """With the pictures beside the pages."""
    found = read_folder(workspace.root / "pages", "**/*")
    found.pop("README.md", None)
    return found


def mentioned(pages: Files, tables: Tables) -> Files:
    """Those of our tables that the pages may read. Each page's heading reads `site`."""
    words = {word for page in pages.values() for word in re.findall(r"\w+", text_of(page).lower())}
    names = [name for name in tables if pages and (name in words or name == "site")]
    return as_parquet("paceline", {name: tables[name] for name in names})


def for_browser(pages: Files, data: Files) -> Files:
    """Stock inputs query in the browser, so the tables that a query names are published."""
    named = {table for page in pages.values() for table in tables_named(page)}
    names = {file: file.removesuffix(".parquet").replace("/", ".") for file in data}
    public = {file: name for file, name in names.items() if name.lower() in named}
    manifest = {"data/manifest.json": json.dumps([*public.values()]).encode()} if public else {}
    return manifest | {f"data/{file}": data[file] for file in public}
