"""Nothing is seen before it is saved, and nothing is lost when something breaks."""

import asyncio
import json
from concurrent.futures.process import BrokenProcessPool

import httpx
import pytest

import tapete
from tapete.engine.errors import Refusal
from tapete.engine.text import Text
from tapete.games.hearts.rules import Hearts
from tapete.games.klondike.rules import Klondike
from tapete.games.ratscrew.rules import Ratscrew
from tapete.server.hosting import thinking
from tapete.server.hosting.host import RETRY_MS, Host
from tapete.server.storage.store import Stored
from tests.server.house import ROOMS, Guest, House, begun, refused

pytestmark = pytest.mark.anyio


def break_rule(patch, rules, name, error, when=lambda *_: True):
    """The rule does all its work, and then raises."""
    if hasattr(rules, "__mypyc_attrs__"):
        pytest.skip("compiled rules cannot be patched")
    rule = getattr(rules, name)

    def broken(game, *arguments):
        rule(game, *arguments)
        if when(*arguments):
            raise error

    patch.setattr(rules, name, broken)


async def test_a_move_is_neither_answered_nor_shown_until_it_is_saved(house):
    (marta,) = await house.start("klondike")
    before = await marta.state()
    async with marta.stream() as stream:
        await stream.events()
        house.store.writable.clear()
        move = await begun(marta.try_move("draw", seq=1))
        look = await begun(marta.state())
        assert not move.done() and not look.done()
        house.store.down = True
        house.store.writable.set()
        assert refused(await move) == (503, "no_store")
        assert await look == before
        assert await stream.events() == []


async def test_a_removal_that_is_never_saved_turns_nobody_away(house):
    marta, abuela = await house.open_room(2)
    house.store.writable.clear()
    removal = await begun(marta.ask("DELETE", "/players/1"))
    look = await begun(abuela.state())
    house.store.down = True
    house.store.writable.set()
    assert (await removal).status_code == 503
    assert (await look)["you"] == 1


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/moves", {"id": "a", "seq": 1, "move": "draw"}),
        ("POST", "/players", {"name": "Leo"}),
        ("PATCH", "/setup", {"game": "cabo"}),
        ("DELETE", "/match", None),
    ],
)
async def test_a_step_that_cannot_be_saved_changes_nothing_and_can_be_sent_again(
    house, method, path, body
):
    (marta,) = await house.start("klondike")
    before = await marta.state()
    house.store.down = True
    assert refused(await marta.ask(method, path, json=body)) == (503, "no_store")
    assert await marta.state() == before
    house.store.down = False
    assert (await marta.ask(method, path, json=body)).is_success
    assert await marta.seq() == 2


async def test_no_room_is_opened_or_denied_while_the_store_is_down(house):
    marta, _ = await house.sit_at(tapete.new("casino", seed=1))
    house.store.down = True
    assert refused(await house.http.post(ROOMS, json={"name": "Leo"})) == (503, "no_store")
    assert refused(await marta.ask("GET")) == (503, "no_store")


async def test_a_step_that_landed_without_an_answer_is_acknowledged(house):
    (marta,) = await house.start("klondike")
    house.store.loses_answers = True
    assert (await marta.move("draw"))["seq"] == 2
    assert (await (await marta.invite("Leo")).state())["you"] == 1


async def test_a_request_cancelled_while_it_is_saved_is_carried_through(house):
    (marta,) = await house.start("klondike")
    house.store.writable.clear()
    move = await begun(marta.move("draw", id="a", seq=1))
    move.cancel()
    look = await begun(marta.state())
    house.store.writable.set()
    state = await look
    assert state["seq"] == 2
    assert state["view"] == (await house.saved_match(marta.code)).view(0).to_dict()
    assert (await marta.move("draw", id="a", seq=1))["seq"] == 2


async def test_stopping_waits_for_a_step_that_is_being_saved(house):
    (marta,) = await house.start("klondike")
    house.store.writable.clear()
    move = await begun(marta.move("draw", seq=1))
    stopping = await begun(house.rooms.close())
    assert not stopping.done()
    house.store.writable.set()
    await asyncio.gather(move, stopping)
    assert (await house.store.load(marta.code)).seq == 2


async def test_two_servers_cannot_write_two_histories(house):
    (marta,) = await house.start("klondike")
    async with House(house.store) as other:
        drawn = await marta.at(other).move("draw")
    assert refused(await marta.try_move("resign", seq=1)) == (503, "not_saved")
    assert await marta.view() == drawn["view"]


@pytest.mark.parametrize(
    ("error", "refusal"),
    [(KeyError("a bug"), (503, "fault")), (Refusal(Text("refusal.effort")), (422, "effort"))],
)
async def test_a_rule_that_raises_halfway_changes_nothing(house, monkeypatch, error, refusal):
    (marta,) = await house.start("klondike")
    before = await marta.state()
    with monkeypatch.context() as patch:
        break_rule(patch, Klondike, "apply", error)
        assert refused(await marta.try_move("draw", id="a")) == refusal
    assert await marta.state() == before
    assert len((await marta.move("draw", id="a"))["view"]["zones"]["stock"]) == 23


async def test_a_bug_outside_any_step_is_still_answered_in_json(house, monkeypatch):
    (marta,) = await house.start("klondike")
    break_rule(monkeypatch, Klondike, "objection", KeyError("a bug"))
    house.http._transport = httpx.ASGITransport(house.app, raise_app_exceptions=False)
    assert refused(await marta.try_move("recycle")) == (500, "fault")
    await marta.move("draw")


async def test_a_bot_whose_move_breaks_a_rule_tries_another(house, monkeypatch):
    match = tapete.new("hearts", 3, seed=1)
    favourite = tapete.bot("normal", seed=7).choose(match.view(2))
    break_rule(monkeypatch, Hearts, "apply", KeyError("a bug"), lambda _, move: move == favourite)
    marta, _ = await house.sit_at(match, 2)
    await marta.state()
    await house.clock.advance(RETRY_MS)
    assert (await marta.view())["waiting"] == [0, 1, 2]
    await house.clock.advance(RETRY_MS)
    assert (await marta.view())["waiting"] == [0, 1]


async def test_a_timer_that_breaks_a_rule_is_tried_again(house, monkeypatch):
    marta, _ = await house.sit_at(tapete.new("ratscrew", 2, seed=1, dealer=1))
    await marta.move("flip")
    with monkeypatch.context() as patch:
        break_rule(patch, Ratscrew, "on_timer", KeyError("a bug"))
        await house.clock.advance(5000)
        assert (await marta.view())["waiting"] == []
    await house.clock.advance(RETRY_MS)
    assert (await marta.view())["waiting"] == [1]


async def test_bots_wait_out_a_failing_store_without_hammering_it(house):
    marta, _ = await house.sit_at(tapete.new("hearts", 3, seed=1), 2)
    await marta.state()
    house.store.down = True
    await house.clock.advance(5 * RETRY_MS)
    assert house.store.attempts == 5
    house.store.down = False
    await house.clock.advance(RETRY_MS)
    assert (await marta.view())["waiting"] == [0, 1]


@pytest.mark.parametrize("failure", [KeyError("a bug"), BrokenProcessPool(), None])
async def test_a_bot_that_fails_or_will_not_move_plays_at_random(house, monkeypatch, failure):
    def decide(level, seed, view, effort=1, sound=thinking.decide):
        if level == "random":
            return sound(level, seed, view)
        if failure:
            raise failure
        return thinking.Decision(None, 0)

    monkeypatch.setattr(thinking, "decide", decide)
    (marta,) = await house.start("hearts", bots=["normal", "normal"])
    await house.clock.advance(3000)
    assert (await marta.view())["waiting"] == [0]


async def test_a_host_that_dies_answers_its_racers_and_is_replaced(house, monkeypatch, caplog):
    marta, abuela = await house.sit_at(tapete.new("ratscrew", 2, seed=1, dealer=1))
    await marta.move("flip")
    await house.clock.advance(1000)
    async with marta.stream() as stream:
        slap = await begun(marta.try_move("slap"))
        flip = await begun(abuela.try_move("flip"))
        with monkeypatch.context() as patch:
            patch.setattr(Host, "_chores", lambda _: 1 / 0)
            await house.clock.advance(1000)
        assert slap.done() and flip.done() and stream.task.done()
    assert refused(await slap) == (503, "not_saved")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    assert (await marta.view())["zones"]["penalties"] == []


@pytest.mark.parametrize(
    ("damage", "key"),
    [
        (lambda record: record.update(format=99, people="elsewhere"), "save_too_new"),
        (lambda record: record["match"].update(format=2), "save_too_new"),
        (lambda record: record["match"].pop("chance"), "damaged"),
        (lambda record: record.pop("setup"), "damaged"),
    ],
)
async def test_a_room_that_cannot_be_read_says_why_and_is_left_alone(house, damage, key):
    (marta,) = await house.start("klondike")
    record = await house.record(marta.code)
    damage(record)
    stored = Stored("ZETA", 1, json.dumps(record))
    await house.store.create(stored)
    assert refused(await Guest(house, "ZETA").ask("GET")) == (503, key)
    assert await house.store.load("ZETA") == stored
    await marta.move("draw")
