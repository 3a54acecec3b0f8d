import os
from concurrent.futures import BrokenExecutor

import pytest

from flows.workers import Fitters
from paceline.lifeline import process_pool
from paceline.settings import Settings


def test_fitters_stay_between_steps_and_a_dead_one_is_replaced(monkeypatch):
    monkeypatch.setattr("flows.workers.process_pool", lambda: process_pool(1))
    fitters = Fitters()

    def ask(*job):
        with fitters.at_work(Settings()) as executor:
            return executor.submit(*job).result()

    first = ask(os.getpid)
    assert ask(os.getpid) == first
    with pytest.raises(BrokenExecutor):
        ask(os._exit, 1)
    assert ask(os.getpid) != first
    fitters.close()
