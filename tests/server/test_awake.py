"""Keeping the machine awake. wakepy is a stand-in, so no desktop is asked anything."""

import asyncio
import sys
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace

import pytest

import tapete
from tapete.server.process import awake
from tests.server.house import settle

pytestmark = pytest.mark.anyio


@pytest.fixture
def holds(monkeypatch):
    """The event that would end each hold."""
    events = []

    def thread(target, args, **_):
        return SimpleNamespace(start=lambda: events.extend(args))

    monkeypatch.setattr(awake, "threading", SimpleNamespace(Thread=thread, Event=asyncio.Event))
    monkeypatch.setattr(awake, "LONGEST_BREAK_MS", 6 * awake.LOOK_AGAIN_MS)
    return events


@asynccontextmanager
async def watching(house):
    sheets = house.app.state.sheets
    task = asyncio.create_task(awake.stay_awake_during_play(house.rooms, sheets, house.clock))
    await settle()
    yield
    task.cancel()
    await asyncio.wait([task])


async def stay(guest, looks):
    for _ in range(looks):
        await guest.state()
        await guest.house.clock.advance(awake.LOOK_AGAIN_MS)


async def test_it_is_held_while_a_score_sheet_is_kept(house, holds):
    async with watching(house):
        sheet = {"game": "golf", "names": ["Marta", "Leo"]}
        code = (await house.http.post("/api/v1/sheets", json=sheet)).json()["code"]
        penalty = {"id": "1", "does": "adjust", "player": 0, "points": 1}
        await house.http.post(f"/api/v1/sheets/{code}/changes", json={"changes": [penalty]})
        await house.clock.advance(awake.LOOK_AGAIN_MS)
        assert [each.is_set() for each in holds] == [False]


async def test_it_is_held_by_moves_and_let_go_after_a_long_break(house, holds):
    async with watching(house):
        (waiting,) = await house.open_room()
        await stay(waiting, 2)
        assert holds == []

        (marta,) = await house.sit_at(tapete.new("klondike", seed=1))
        await stay(marta, 6)
        assert [each.is_set() for each in holds] == [False]
        await stay(marta, 1)  # Her tab is still open.
        assert [each.is_set() for each in holds] == [True]

        await marta.move("draw")
        await stay(marta, 1)
        assert [each.is_set() for each in holds] == [True, False]
    assert holds[1].is_set()


async def test_a_look_at_an_empty_table_is_not_play(house, holds):
    async with watching(house):
        (marta,) = await house.sit_at(tapete.new("klondike", seed=1))
        await stay(marta.spectator(), 2)
    assert holds == []


async def test_the_mode_lasts_until_it_is_let_go(monkeypatch):
    happened = []

    @contextmanager
    def running(on_fail):
        happened.append(on_fail)
        yield
        happened.append("left")

    wakepy = SimpleNamespace(keep=SimpleNamespace(running=running))
    monkeypatch.setitem(sys.modules, "wakepy", wakepy)
    awake._hold(SimpleNamespace(wait=lambda: happened.append("waited")))
    assert happened == ["pass", "waited", "left"]


async def test_a_wakepy_that_cannot_load_is_only_noted(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "wakepy", None)
    with caplog.at_level("INFO", "tapete"):
        awake._hold(None)
    assert [each.levelname for each in caplog.records] == ["INFO"]
