"""Where files are decoded and models fitted: this machine's cores, or a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager

from paceline.errors import PacelineError
from paceline.lifeline import process_pool
from paceline.settings import Settings


@contextmanager
def workers(settings: Settings) -> Iterator[Executor]:
    """Submit importable functions and picklable values."""
    if settings.dask_scheduler is None:
        with process_pool() as pool:
            yield pool
        return

    from prefect_dask import get_dask_client

    with ExitStack() as stack:
        try:
            client = stack.enter_context(get_dask_client(address=settings.dask_scheduler))
            client.wait_for_workers(1, timeout=60)
        except (OSError, ValueError) as error:
            raise PacelineError(
                f"No Dask workers answer at {settings.dask_scheduler} ({error}). Start the "
                "cluster, or remove `dask_scheduler` from paceline.toml to work on this machine."
            ) from error
        yield client.get_executor(pure=False)
