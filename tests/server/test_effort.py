"""The host lowers a `hard` bot's effort, so that its move is ready when its pause ends."""

import asyncio
from concurrent.futures import Executor, Future

import pytest

import tapete
from tapete.bots.manners import BOT_PAUSE_MS
from tapete.server.hosting import effort, thinking
from tests.server.house import ThinkersAtOnce, settle


@pytest.fixture
def machine(monkeypatch):
    """A machine on which a move takes `seconds` at full effort. It notes each effort asked."""

    class Machine:
        seconds, efforts = 0.5, []

    def decide(level, seed, view, effort):
        Machine.efforts.append(effort)
        return thinking.Decision(view.moves[0], 0, effort * Machine.seconds)

    monkeypatch.setattr(thinking, "decide", decide)
    monkeypatch.setattr(effort, "FIRST_GUESS_SECONDS", 0.5)
    return Machine


pytestmark = pytest.mark.anyio

VIEW = tapete.new("hearts", seed=0).view(0)


async def test_a_slow_machine_is_noticed_at_once_and_a_recovered_one_in_time(machine):
    thinkers = ThinkersAtOnce()
    await thinkers.decide("hard", 0, VIEW, 1.0)
    machine.seconds = 20
    for _ in range(2):
        await thinkers.decide("hard", 0, VIEW, 1.0)
    assert machine.efforts == [1, 1, pytest.approx(0.04)]
    machine.seconds = 0.5
    for _ in range(200):
        await thinkers.decide("hard", 0, VIEW, 1.0)
    assert machine.efforts[-1] == 1


async def test_searches_that_wait_for_one_process_share_its_time(machine, monkeypatch):
    class Stuck(Executor):
        def submit(self, work, *arguments):
            work(*arguments)
            return Future()

    monkeypatch.setattr(thinking, "WORKERS", 1)
    monkeypatch.setattr(ThinkersAtOnce, "_new_pool", lambda _: Stuck())
    thinkers = ThinkersAtOnce()
    tasks = [asyncio.create_task(thinkers.decide("hard", 0, VIEW, 0.5)) for _ in range(4)]
    await settle()
    assert machine.efforts == pytest.approx([0.8, 0.4, 0.8 / 3, 0.2])
    for task in tasks:
        task.cancel()


async def test_a_table_gives_its_bots_the_pause_to_think_in(house, machine):
    machine.seconds = 10
    (marta,) = await house.start("gin_rummy", bots=["hard"])
    async with marta.stream():
        for _ in range(12):
            if 0 in (await marta.view())["waiting"]:
                await marta.move(await marta.first_move())
            await house.clock.advance(BOT_PAUSE_MS)
    assert len(machine.efforts) >= 3
    assert all(0.2 < each * machine.seconds <= BOT_PAUSE_MS / 1000 for each in machine.efforts[1:])
