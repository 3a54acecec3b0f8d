import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from paceline.ingest.pool import CHUNK_FILES, CHUNKS_IN_FLIGHT, run_tasks
from paceline.ingest.worker import Task


def die_on_poison(task):
    if task.path == "poison":
        os._exit(1)
    return task.path.upper()


@pytest.mark.slow
def test_a_worker_that_dies_costs_only_the_file_that_killed_it():
    names = [*"abcdefghij", "poison", *"klmnopqrst"]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        results = list(run_tasks(pool, die_on_poison, [Task(name, name, 1) for name in names]))
    assert len(results) == len(names)
    assert {task.path: result for task, result in results} == {
        name: None if name == "poison" else name.upper() for name in names
    }


def test_work_is_handed_out_a_bounded_amount_at_a_time():
    started = []
    tasks = [Task(str(number), "", 1) for number in range(10_000)]
    with ThreadPoolExecutor(1) as pool:
        results = run_tasks(pool, started.append, tasks)
        next(results)
        pool.submit(int).result()
    assert len(started) <= CHUNK_FILES * CHUNKS_IN_FLIGHT
