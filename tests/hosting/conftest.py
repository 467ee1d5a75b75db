import os

import pytest

from benchmarks.crowd import servers


@pytest.fixture
def serve():
    """Starts the real `tapete serve` with some flags. Whatever is left running is killed."""
    if os.name != "posix":
        pytest.skip("these tests send signals")
    started = []

    def start(*flags, port=0):
        started.append(servers.tapete(*flags, port=port))
        return started[-1]

    yield start
    for server in started:
        server.kill()


@pytest.fixture(autouse=True)
def quietly(monkeypatch):
    """A killed server leaves its semaphores to a process that warns as it frees them."""
    monkeypatch.setenv("PYTHONWARNINGS", "ignore:resource_tracker")
    monkeypatch.setenv("TAPETE_LANG", "en")
