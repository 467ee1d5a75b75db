"""When bots and timers run, and when a room leaves memory."""

import asyncio

import pytest

import tapete
from tapete.bots.manners import BOT_PAUSE_MS
from tapete.server.hosting.host import UNLOAD_AFTER_MS
from tapete.server.live.presence import PRESENT_FOR_MS
from tests.server.house import refused, stay
from tests.tables import walk

pytestmark = pytest.mark.anyio


def before_the_last_card():
    """Hearts for three, in which seat 0 is about to end the first round."""
    for seed in range(50):
        for match in walk(tapete.new("hearts", 3, seed=seed), seed):
            if not any(match.view(seat).hand for seat in (1, 2)):
                return match
            if match.rounds:
                break
    raise AssertionError("seat 0 never plays last")


async def elapsed(guest):
    """As a spectator is told it, since a player's request would set it running."""
    return (await guest.spectator().state())["table"]["clocks"]["elapsed"]


async def test_bots_wait_until_every_screen_has_put_the_scores_away(house):
    marta, abuela = await house.sit_at(before_the_last_card(), 2)
    await stay([marta, abuela], 5)
    await marta.move(await marta.first_move())
    for reader in (marta, abuela):
        await stay([marta, abuela], 30)
        state = await reader.state()
        assert state["table"]["scores"]["unread"]
        assert state["view"]["waiting"] == [0, 1, 2]
        await reader.post("/dismissals", rounds=1)
    await house.clock.advance(BOT_PAUSE_MS)
    assert (await marta.view())["waiting"] == [0, 1]


async def test_the_table_can_go_on_without_a_reader_whose_scores_stay_on_screen(house):
    marta, abuela = await house.sit_at(before_the_last_card(), 2)
    await stay([marta, abuela], 5)
    await marta.move(await marta.first_move())
    await marta.post("/dismissals", rounds=1, for_everyone=True)
    await stay([marta, abuela], 5)
    state = await abuela.state()
    assert state["view"]["waiting"] == [0, 1]
    assert state["table"]["scores"]["unread"]


async def test_clocks_stand_still_while_a_screen_shows_the_scores(house):
    (marta,) = await house.sit_at(before_the_last_card(), 1)
    await marta.pulse()
    await marta.move(await marta.first_move())
    before = await elapsed(marta)
    await stay([marta], 30)
    assert await elapsed(marta) == before
    await marta.post("/dismissals", rounds=1)
    await house.clock.advance(700)
    assert await elapsed(marta) == before + 700


async def test_a_phone_that_falls_asleep_on_the_scores_holds_nobody_up(house):
    marta, abuela = await house.sit_at(before_the_last_card(), 2)
    async with abuela.stream():
        await abuela.pulse()
        await marta.move(await marta.first_move())
        await house.clock.advance(5000)
        await marta.post("/dismissals", rounds=1)
        await stay([marta], 5)
        assert (await marta.view())["waiting"] == [0, 1, 2]
        await stay([marta], 10)
        assert (await marta.view())["waiting"] == [0, 1]


async def test_a_program_need_not_put_the_scores_away(house):
    (marta,) = await house.sit_at(before_the_last_card(), 1)
    await marta.move(await marta.first_move())
    await house.clock.advance(5000)
    assert (await marta.view())["waiting"] == [0]


@pytest.mark.parametrize("game", ["hearts", "spades", "oh_hell", "euchre"])
async def test_a_hands_last_trick_stays_with_its_winner_marked_and_can_be_reopened(house, game):
    def ends_the_hand(match):
        after = match.copy()
        after.play(match.waiting[0], match.moves(match.waiting[0])[0])
        return after.rounds and len(match.view(None).zone("trick")) > 1

    match = next(filter(ends_the_hand, walk(tapete.new(game, 4, seed=2), 2)))
    *_, watcher = guests = await house.sit_at(match)
    last = guests[match.waiting[0]]
    move = await last.first_move()
    trick = [*(card.name for card in match.view(None).zone("trick")), move.split()[1]]
    await watcher.spectator().state()
    await last.move(move)
    frames = (await watcher.spectator().state(since=0))["table"]["frames"]
    pieces = [piece for line in frames[0]["scene"]["centre"] for piece in line["pieces"]]
    (spots,) = [piece["spots"] for piece in pieces if piece.get("zone") == "trick"]
    assert (frames[0]["hold"], [spot["card"] for spot in spots]) == (1500, trick)
    assert sum(bool(spot.get("tag") or spot.get("mark")) for spot in spots) == 1
    for guest in guests:
        recall = (await guest.state())["table"]["frames"][-1]["scene"]["recall"]
        assert [spot["card"] for spot in recall["spots"]] == trick


async def test_a_bot_lets_a_finished_trick_be_seen(house):
    match = next(
        each
        for each in walk(tapete.new("hearts", 3, seed=2), 2)
        if each.waiting == (0,) and len(each.view(0).zones["trick"]) == 2 and loses_trick(each)
    )
    (marta,) = await house.sit_at(match, 1)
    await marta.move(await marta.first_move())
    await house.clock.advance(1500 + BOT_PAUSE_MS - 1)
    # A step that is taken back must not start the wait again.
    assert refused(await marta.post("/undo", id="a", seq=1)) == (422, "undo_at_shared_table")
    assert await marta.seq() == 1
    await house.clock.advance(1)
    assert await marta.seq() == 2


def loses_trick(match):
    after = match.copy()
    after.play(0, after.moves(0)[0])
    return after.waiting != (0,) and not after.rounds


async def test_play_stops_in_an_empty_room_and_goes_on_when_a_player_is_back(house):
    (marta,) = await house.start("ratscrew", bots=["easy"], time_limit_minutes=1)
    await house.clock.advance(50_000)
    assert await elapsed(marta) <= PRESENT_FOR_MS + 1000
    await house.clock.advance(10 * 60_000)
    assert not (await marta.view())["over"]
    await stay([marta], 65)
    assert (await marta.view())["over"]


async def test_onlookers_do_not_keep_play_going(house):
    marta, _ = await house.sit_at(tapete.new("hearts", 3, seed=1), 2)
    leo = await marta.invite("Leo")
    async with marta.spectator().stream():
        await stay([leo], 30)
    assert (await leo.view())["waiting"] == [0, 1, 2]
    await stay([marta], 5)
    assert (await leo.view())["waiting"] == [0, 1]


async def test_an_open_stream_keeps_a_program_present_and_its_room_loaded(house):
    marta, _ = await house.start("ratscrew", 2)
    async with marta.stream() as stream:
        await house.clock.advance(2 * UNLOAD_AFTER_MS)
        assert not stream.task.done()
        assert await elapsed(marta) == 2 * UNLOAD_AFTER_MS


async def test_a_deserted_room_leaves_memory_and_comes_back_as_it_was(house):
    idle = asyncio.all_tasks()
    marta, abuela = await house.start("hearts", 2, ["normal"])
    await marta.move(await marta.first_move())
    await house.clock.advance(2000)
    before = await marta.state()
    await house.clock.advance(UNLOAD_AFTER_MS + 2000)
    assert asyncio.all_tasks() == idle
    assert not house.rooms._hosts

    states = await asyncio.gather(*[marta.state() for _ in range(3)])
    assert [(each["seq"], each["view"]) for each in states] == [(4, before["view"])] * 3
    assert len(house.rooms._tasks) == 1
    await abuela.move(await abuela.first_move())
    assert (await marta.view())["variables"]["phase"] == "playing"
