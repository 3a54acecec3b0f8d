"""dbt, pointed at a workspace. It runs as a subprocess because its adapter never lets go."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from paceline.errors import PacelineError
from paceline.shipped import DBT_PROJECT
from paceline.workspace import Workspace

TEAM_PROJECT = "name: team\n"
QUIET = ["--quiet", "--no-use-colors", "--no-write-json", "--log-level-file", "none"]


def _link_team_models(workspace: Workspace) -> None:
    """dbt would write compiled SQL over a model outside a project, so models/ is linked in."""
    package = workspace.derived / "dbt" / "packages" / "team"
    link, models = package / "models", workspace.root / "models"
    if link.is_symlink() and models.is_dir():
        return
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    (package / "dbt_project.yml").write_text(TEAM_PROJECT)
    if models.is_dir():
        link.symlink_to(os.path.relpath(models, package), target_is_directory=True)


def call_dbt(
    workspace: Workspace,
    database: Path,
    arguments: Sequence[str],
    *,
    thresholds: Mapping[str, Any] | None = None,
    capture: bool = True,
) -> subprocess.CompletedProcess[str]:
    """Run dbt on `database`, which must be named warehouse.duckdb.

    `thresholds` stand in for some of the workspace's settings.
    """
    if not (workspace.tables / "files.parquet").exists():
        raise PacelineError("Nothing has been ingested yet. Run `paceline ingest` first.")
    _link_team_models(workspace)
    workspace.grid.mkdir(exist_ok=True)
    home = workspace.derived / "dbt"
    environment = os.environ | {
        "PACELINE_WORKSPACE": str(workspace.root),
        "PACELINE_DATABASE": str(database),
        "DBT_PROJECT_DIR": str(DBT_PROJECT),
        "DBT_PROFILES_DIR": str(DBT_PROJECT),
        "DBT_TARGET_PATH": str(home / "target"),
        "DBT_LOG_PATH": str(home / "logs"),
        "DO_NOT_TRACK": "1",
    }
    variables = json.dumps({**workspace.settings.thresholds, **(thresholds or {})}, default=str)
    return subprocess.run(
        [sys.executable, "-P", "-m", "paceline.dbt_process", *arguments, "--vars", variables],
        cwd=workspace.root,
        env=environment,
        text=True,
        stdout=subprocess.PIPE if capture else None,
        stderr=subprocess.STDOUT if capture else None,
    )


def build_models(
    workspace: Workspace,
    database: Path,
    arguments: Sequence[str] = (),
    *,
    thresholds: Mapping[str, Any] | None = None,
) -> None:
    """Build the models and run their data tests. Unit tests are for when the SQL changes."""
    command = ["build", "--exclude-resource-type", "unit_test", *QUIET, *arguments]
    result = call_dbt(workspace, database, command, thresholds=thresholds)
    if result.returncode:
        raise PacelineError(
            f"dbt could not build the warehouse:\n\n{result.stdout.strip()}\n\n"
            "The last good warehouse is untouched. Mend what is named above and run again."
        )
