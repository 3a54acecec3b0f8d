"""Where files are decoded and models fitted: this machine's cores, or a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tqdm import tqdm

from paceline.errors import PacelineError
from paceline.lifeline import process_pool
from paceline.progress import progress
from paceline.settings import Settings

Result = TypeVar("Result")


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


@dataclass
class Fitters:
    """Workers that stay from one step to the next, as importing the models takes them seconds."""

    _open: ExitStack = field(default_factory=ExitStack)
    _executor: Executor | None = None

    @contextmanager
    def at_work(self, settings: Settings) -> Iterator[Executor]:
        """Their progress shows. After a failure, the next try gets new ones."""
        self._executor = self._executor or self._open.enter_context(workers(settings))
        try:
            with progress("Fitting", "fit", 0) as bar:
                yield _Counted(self._executor, bar)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._executor = None
        self._open.close()


@dataclass
class _Counted(Executor):
    executor: Executor
    bar: "tqdm[Any]"

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        self.bar.total = (self.bar.total or 0) + 1
        future = self.executor.submit(fn, *args, **kwargs)
        future.add_done_callback(lambda _: self.bar.update())
        return future
