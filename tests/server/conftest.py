import asyncio
import gc
import itertools

import pytest

from tapete import matches
from tapete.engine.chance import key_from
from tapete.server.live import lobby, people
from tests.server.house import House


@pytest.fixture
def seeded(monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(matches, "secret_key", lambda: key_from(next(seeds)))
    monkeypatch.setattr(lobby, "bot_seed", lambda: 7)
    monkeypatch.setattr(people, "new_code", lambda: "314159")


@pytest.fixture
async def house(seeded, caplog):
    """A test fails if a room's host died, unless it clears the log, or if a task was lost."""
    lost = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: lost.append(context))
    async with House() as opened:
        yield opened
    gc.collect(1)
    assert not lost
    assert not [each for each in caplog.get_records("call") if "The host of" in each.message]
