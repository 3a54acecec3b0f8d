"""The steps and their one order. Each imports its libraries only when it runs."""

from collections.abc import Callable

from flows.run import Run
from flows.workers import workers
from paceline import fingerprints
from paceline.job import Job
from paceline.shipped import INSTALL_ROOT

FAILURES_LISTED = 20


def ingest(run: Run) -> str:
    from paceline.ingest.step import ingest

    with workers(run.workspace.settings) as executor:
        summary = ingest(run.workspace, executor, full=run.full)
    return str(summary)


def transform(run: Run) -> str:
    from paceline.transform import transform, transform_inputs

    return run.write("transform", transform, transform_inputs)


def model_inputs(package: str, tables: tuple[str, ...]) -> Callable[[Job], object]:
    """A model is fitted again when its tables, the settings or its code have changed."""

    def inputs(job: Job) -> object:
        with job.connect() as connection:
            rows = fingerprints.of_tables(connection, tables)
        code = fingerprints.of_files(INSTALL_ROOT / "ml" / package, ".py")
        return rows, code, job.workspace.settings.model_dump_json()

    return inputs


STEPS: dict[str, Callable[[Run], str]] = {
    "ingest": ingest,
    "transform": transform,
}
