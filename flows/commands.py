"""What each command does. Libraries are imported inside, so that a light command starts fast."""

import json
import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from flows.prefect_server import prefect_server
from flows.run import running
from flows.steps import STEPS
from paceline.errors import PacelineError, UsageError
from paceline.templates import write_templates
from paceline.workspace import Workspace

STEP_OPTIONS = {"refit", "rider"}
DBT_WRITERS = {"build", "run", "seed", "snapshot", "run-operation", "retry"}


def init(arguments: Namespace) -> None:
    folder = arguments.folder or arguments.workspace
    write_templates(folder)
    print(
        f"Put ride files in {folder / 'rides'}/<rider>/, then run `paceline refresh -w {folder}`."
    )


def demo(arguments: Namespace) -> None:
    from paceline.demo import write_squad

    folder = arguments.folder or arguments.workspace
    is_empty = not folder.exists() or not any(folder.iterdir())
    if is_empty:
        print(f"Writing a simulated squad to {folder}", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        write_squad(folder)
        write_templates(folder)
    elif not ((folder / "rides").is_dir() and Workspace.at(folder).settings.simulated):
        raise PacelineError(f"{folder} is not empty. The demo needs a folder of its own.")
    _refresh(Workspace.at(folder), full=False)


def refresh(arguments: Namespace) -> None:
    _refresh(Workspace.at(arguments.workspace), arguments.full)


def _refresh(workspace: Workspace, full: bool) -> None:
    from paceline.site.toolchain import require_node

    require_node()
    # The steps report for themselves, and an expected failure shows no traceback.
    os.environ.setdefault("PREFECT_LOGGING_LEVEL", "CRITICAL")
    with prefect_server(workspace, scheduling=False):
        from flows.refresh import refresh

        refresh.with_options(log_prints=False)(str(workspace.root), full)
    print(f"The site is in {workspace.site}. `paceline serve -w {workspace.root}` shows it.")


def step(arguments: Namespace) -> None:
    name = arguments.command
    options = {key: value for key, value in vars(arguments).items() if key in STEP_OPTIONS}
    with running(Workspace.at(arguments.workspace), name, full=arguments.full) as run:
        run.perform(name, partial(STEPS[name], **options))


def serve(arguments: Namespace) -> None:
    from paceline.site.serve import serve

    serve(Workspace.at(arguments.workspace), arguments.port, arguments.rider)


def inspect(arguments: Namespace) -> None:
    from paceline.ingest.inspect import inspect

    facts = inspect(arguments.file)
    if arguments.json:
        print(json.dumps(facts, indent=2))
    else:
        print("\n".join(f"{key}: {value}" for key, value in facts.items() if value is not None))


def dbt(arguments: Namespace) -> None:
    from paceline.dbt import call_dbt

    if not arguments.rest:
        raise UsageError("Name a dbt command, as in `paceline dbt build`.")
    workspace = Workspace.at(arguments.workspace)

    def call(database: Path) -> None:
        result = call_dbt(
            workspace, database, arguments.rest, thresholds=arguments.vars, capture=False
        )
        if result.returncode:
            raise PacelineError("dbt failed, so the warehouse stays as it was.")

    if arguments.rest[:2] == ["docs", "serve"]:
        # It opens no database and runs for hours, so it must not hold up a refresh.
        call(workspace.warehouse)
        return
    with running(workspace, "dbt") as run:
        call(run.draft.database)
        run.draft.is_changed |= not DBT_WRITERS.isdisjoint(arguments.rest)


def status(arguments: Namespace) -> None:
    from flows.status import check_refreshed, describe_status

    workspace, within_h = Workspace.at(arguments.workspace), arguments.check
    print(describe_status(workspace) if within_h is None else check_refreshed(workspace, within_h))


def schedule(arguments: Namespace) -> None:
    from flows.schedule import serve_schedule

    serve_schedule(Workspace.at(arguments.workspace), arguments.cron, arguments.timezone)
