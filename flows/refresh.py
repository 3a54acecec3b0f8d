"""The refresh: every step in its order, in one draft of the warehouse."""

from collections.abc import Callable

from flows.run import Run, running
from flows.run_record import RunRecord
from flows.steps import STEPS, sync
from paceline.warehouse.damage import DamagedError
from paceline.workspace import Workspace


def perform(run: Run, name: str) -> None:
    run.perform(name, STEPS[name])


def refresh(
    workspace: Workspace, perform_step: Callable[[Run, str], None] = perform, **options: bool
) -> RunRecord:
    """`options` are those of `running`. A damaged warehouse is set aside and built anew."""

    def perform_steps() -> RunRecord:
        with running(workspace, "refresh", **options) as run:
            for name in STEPS:
                if name != "sync" or sync.is_on(run):
                    perform_step(run, name)
        return run.record

    try:
        return perform_steps()
    except DamagedError as error:
        print(error)
        return perform_steps()
