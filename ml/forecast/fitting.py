"""Runs models on folds, a task for each, and remembers the answers to folds that stay the same."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd
import pyarrow as pa
from threadpoolctl import threadpool_limits

from ml.forecast.evidence import Fold
from ml.forecast.models import MODELS
from paceline import fingerprints
from paceline.ingest.samples import write_table

Task = tuple[str, Fold]
"""A model, by name, and the fold that it is to answer."""

PLAIN_SPREAD = 0.12
MOST_WAITING = 12
"""Each waiting task holds a copy of its evidence."""


def answer(model: str, fold: Fold) -> pd.DataFrame:
    """One thread, so that the sums come out the same on any machine of a cluster."""
    with threadpool_limits(1):
        answers = MODELS[model](fold)
    return answers.reindex(columns=["power_w", "spread"]).fillna({"spread": PLAIN_SPREAD})


@dataclass
class Fitter:
    executor: Executor
    memory: Path | None = None
    """A folder for answers. A day's new ride then costs the latest quarter's fits alone."""
    _used: set[Path] = field(default_factory=set)

    def run(self, tasks: Iterable[Task]) -> pd.DataFrame:
        """The targets that got an answer, with model, until, seed, power_w and spread."""
        started = []
        waiting: set[Future[pd.DataFrame]] = set()
        for model, fold in tasks:
            file = self._file(model, fold)
            is_known = file is not None and file.exists()
            future = None if is_known else self.executor.submit(answer, model, fold)
            waiting |= {future} if future else set()
            if len(waiting) >= MOST_WAITING:
                waiting = wait(waiting, return_when=FIRST_COMPLETED).not_done
            asked = fold.targets.assign(model=model, until=fold.until, seed=fold.seed)
            started.append((asked, file, future))
        answered = []
        for asked, file, future in started:
            answers = future.result() if future else pd.read_parquet(file)
            if future and file:
                write_table(file, pa.Table.from_pandas(answers, preserve_index=False))
            answered.append(asked.join(answers.set_axis(asked.index)))
        if not answered:
            return pd.DataFrame()
        return pd.concat(answered, ignore_index=True).dropna(subset="power_w")

    def forget_unused(self) -> None:
        for file in set(self.memory.iterdir() if self.memory else []) - self._used:
            file.unlink()

    def _file(self, model: str, fold: Fold) -> Path | None:
        if self.memory is None:
            return None
        code = fingerprints.of_files(Path(__file__).parent, ".py")
        digest = hashlib.sha256(repr((code, model, fold.until, fold.seed)).encode())
        for frame in (fold.train, fold.targets, fold.efforts, fold.pairs):
            digest.update(pd.util.hash_pandas_object(frame, index=False).to_numpy().tobytes())
        file = self.memory / f"{digest.hexdigest()[:32]}.parquet"
        self._used.add(file)
        return file
