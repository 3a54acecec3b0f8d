"""The steps and their one order. Each imports its libraries only when it runs."""

from collections.abc import Callable
from functools import partial

from flows.run import Run
from flows.workers import workers
from paceline import fingerprints
from paceline.job import Job
from paceline.shipped import INSTALL_ROOT


def ingest(run: Run) -> str:
    from paceline.ingest.step import ingest

    with workers(run.workspace.settings) as executor:
        summary = ingest(run.workspace, executor, full=run.full)
    run.record.files_added, run.record.files_removed = summary.added, summary.removed
    run.record.files_failed = len(summary.failed)
    for verdict, reasons in (("failed", summary.failed), ("salvaged", summary.salvaged)):
        for source_file, reason in reasons.items():
            print(f"{verdict}: {source_file}: {reason}")
    return (
        f"{summary.added:,} files read, {summary.unchanged:,} unchanged, "
        f"{summary.removed:,} removed, {len(summary.failed):,} failed"
        + (f", {summary.waiting:,} still being copied in" if summary.waiting else "")
    )


def transform(run: Run) -> str:
    from paceline.transform import repaired_files, transform, transform_sources, transform_state

    def work(job: Job) -> str:
        before = repaired_files(job)
        summary = transform(job)
        run.record.files_repaired = len(repaired_files(job) - before)
        return summary

    sources = transform_sources(run.workspace)
    return run.write("transform", work, lambda job: (sources, transform_state(job)))


def _model_inputs(job: Job, package: str, tables: tuple[str, ...] = ()) -> object:
    """A model is fitted again when its tables, the settings or its code have changed."""
    with job.connect() as connection:
        rows = fingerprints.of_tables(connection, tables)
    code = fingerprints.of_files(INSTALL_ROOT / "ml" / package, ".py")
    return rows, code, job.workspace.settings.model_dump_json()


def forecast(run: Run) -> str:
    from ml.forecast.step import READS, forecast

    def inputs(job: Job) -> object:
        history = fingerprints.of_files(job.workspace.history, ".json")
        return _model_inputs(job, "forecast", READS), history

    return run.write("forecast", forecast, inputs)


def compare_plans(run: Run) -> str:
    from ml.forecast.plans import compare_plans, inputs

    return run.write(
        "compare-plans", compare_plans, lambda job: (_model_inputs(job, "forecast"), inputs(job))
    )


def laps(run: Run, refit: bool = False) -> str:
    from ml.laps.step import READS, score_laps

    inputs = partial(_model_inputs, package="laps", tables=READS)
    return run.write("laps", partial(score_laps, refit=refit), inputs, force=refit)


def report(run: Run, rider: str | None = None) -> str:
    from paceline.site.build import build_site

    run.publish()
    return build_site(run.workspace, rider, force=run.full)


STEPS: dict[str, Callable[..., str]] = {
    "ingest": ingest,
    "transform": transform,
    "forecast": forecast,
    "compare-plans": compare_plans,
    "laps": laps,
    "report": report,
}
