"""Runs models on folds, a task for each, and remembers the answers to folds that stay the same."""

import hashlib
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from ml.forecast.evidence import Fold
from ml.forecast.models import MODELS
from paceline.fingerprint import digest
from paceline.shipped import code_version

Task = tuple[str, Fold]
"""A model, by name, and the fold that it is to answer."""

PLAIN_ANSWER = {"power_w": np.nan, "spread": 0.12, "readier": 0.0}
FEW_TASKS = 3
"""A night's. They are done here, sooner than workers would start."""
MOST_WAITING = 12
"""Each waiting task holds a copy of its evidence."""


def answer(model: str, fold: Fold) -> bytes:
    """Each target's answer. On one thread, sums come out the same on any machine."""
    with threadpool_limits(1):
        answers = MODELS[model](fold).reindex(columns=list(PLAIN_ANSWER))
    return bytes(answers.fillna(PLAIN_ANSWER).to_numpy(float).tobytes())


@dataclass
class Fitter:
    executor: Executor
    memory: dict[str, bytes] = field(default_factory=dict)
    """Answers by their question. A day's new ride then costs the latest quarter's fits alone."""
    _used: set[str] = field(default_factory=set)

    def run(self, tasks: Iterable[Task]) -> pd.DataFrame:
        """The targets that got an answer, with model, until, seed and the answer."""
        questions = []

        def unanswered() -> Iterator[tuple[str, Task]]:
            for model, fold in tasks:
                key = _key(model, fold)
                questions.append(
                    (key, fold.targets.assign(model=model, until=fold.until, seed=fold.seed))
                )
                if key not in self.memory:
                    yield key, (model, fold)

        self.memory.update(self._answers(unanswered()))
        self._used.update(key for key, _ in questions)
        answered = []
        for key, asked in questions:
            columns = np.frombuffer(self.memory[key]).reshape(-1, len(PLAIN_ANSWER)).T
            answered.append(asked.assign(**dict(zip(PLAIN_ANSWER, columns, strict=True))))
        if not answered:
            return pd.DataFrame()
        return pd.concat(answered, ignore_index=True).dropna(subset="power_w")

    def _answers(self, tasks: Iterator[tuple[str, Task]]) -> dict[str, bytes]:
        first = list(islice(tasks, FEW_TASKS + 1))
        if len(first) <= FEW_TASKS:
            return {key: answer(*task) for key, task in first}
        futures = {}
        waiting: set[Future[bytes]] = set()
        for key, task in chain(first, tasks):
            futures[key] = self.executor.submit(answer, *task)
            waiting.add(futures[key])
            if len(waiting) >= MOST_WAITING:
                waiting = wait(waiting, return_when=FIRST_COMPLETED).not_done
        return {key: future.result() for key, future in futures.items()}

    def forget_unused(self) -> None:
        for key in set(self.memory) - self._used:
            del self.memory[key]


def frames_digest(*frames: pd.DataFrame) -> bytes:
    rows = b"".join(pd.util.hash_pandas_object(f, index=False).to_numpy().tobytes() for f in frames)
    return hashlib.sha256(rows).digest()


def _key(model: str, fold: Fold) -> str:
    rows = frames_digest(fold.train, fold.targets, fold.efforts, fold.pairs)
    return digest(code_version("ml/forecast"), model, fold.until, fold.seed, rows)
