import gc
import sys
import weakref

import pytest

from tapete.server.process import collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def blocks(monkeypatch):
    """The one number in it is what the process seems to hold."""
    held, thresholds = [1_000_000], gc.get_threshold()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: held[0])
    yield held
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_a_cycle_that_dies_new_is_freed_by_the_next_sweep(blocks):
    sweeper, dead = collector.Collector(), weakref.ref(Cycle())
    sweeper.sweep()
    assert dead() is None


@pytest.mark.parametrize(
    ("grown_to", "sweeps", "freed"),
    [(1_200_000, 4000, False), (2_000_000, 2900, False), (2_000_000, 3000, True), (5e6, 10, True)],
)
def test_one_that_dies_old_waits_for_the_memory_to_grow(blocks, grown_to, sweeps, freed):
    sweeper, cycle = collector.Collector(), Cycle()
    dead = weakref.ref(cycle)
    sweeper.sweep()
    del cycle
    blocks[0] = grown_to
    for _ in range(sweeps):
        sweeper.sweep()
    assert (dead() is None) == freed
