"""The log's backlog is what the frames would have told that seat, and no more."""

import json
import random

import pytest
from sqlalchemy import update

import tapete
from tapete.engine.cards import Cards
from tapete.engine.wording import Reader
from tapete.games.catalogue import find
from tapete.server.routes import following
from tapete.server.storage.schema import steps
from tests.hosts import NAMES
from tests.recordings import played, sit_after
from tests.server.house import House, filled, refused
from tests.tables import dealt_to, deck_starting

pytestmark = pytest.mark.anyio


async def backlog(guest, until=10**6, **query):
    answer = await guest.ask("GET", "/log", params={"until": until, **query})
    return answer.raise_for_status().json()


@pytest.mark.parametrize("game", tapete.games())
async def test_the_backlog_is_what_each_seat_was_told_live(house, game, amount):
    match = tapete.new(game, seed=5)
    taken = played(match, most=amount(40, 90), viewers=[0, None], call_off=False)
    guest, *_ = await sit_after(house, match, taken)
    for seat, asker in [(0, guest), (None, guest.spectator())]:
        reader = Reader("es", NAMES, seat)
        live = [
            {"seq": seq, "round": frame.round, "line": reader.parts(line)}
            for seq, (step, _) in enumerate(taken)
            for frame in step.frames[seat]
            for line in find(game).log_of(frame.events)
        ]
        assert (await backlog(asker))["entries"] == live[-following.MOST_LINES :]


async def test_it_survives_a_restart_and_any_range_of_it_can_be_asked_for(house):
    guests, luck, live = await house.start("crazy_eights", people=2), random.Random(1), []
    began = await guests[0].seq()
    for _ in range(12):
        seq = await guests[0].seq()
        mover = guests[(await guests[0].view())["waiting"][0]]
        await mover.move(filled(luck.choice((await mover.view())["offers"]), luck))
        for frame in (await guests[0].state(since=seq))["table"]["frames"]:
            live += [
                {"seq": frame["seq"], "round": frame["round"], "line": x} for x in frame["log"]
            ]
    assert len(live) >= 12
    async with House(house.store) as restarted:
        guest = guests[0].at(restarted)
        assert (await backlog(guest, start=began + 1))["entries"] == live
        some = await backlog(guest, start=began + 3, until=began + 5)
        assert some["entries"] == [each for each in live if 3 <= each["seq"] - began <= 5]


async def test_cards_that_a_seat_cannot_know_leave_its_log_the_same(seeded):
    deck = [card.name for card in tapete.new("hearts", 4)._game.deck]
    hands = [deck[seat::4] for seat in range(4)]
    logs = []
    for order in ([0, 1, 2, 3], [0, 2, 1, 3]):
        top = dealt_to([" ".join(hands[seat]) for seat in order])
        match = tapete.new("hearts", 4, seed=1, dealer=3, deck=deck_starting(top, "hearts", 4))
        async with House() as house:
            guests = await house.sit_at(match)
            for guest in guests[:3]:
                await guest.move(await guest.first_move())
            mine, theirs = await backlog(guests[0]), await backlog(guests[1])
            logs.append((mine, await backlog(guests[0].spectator()), theirs))
    assert len(logs[0][0]["entries"]) == len(logs[0][1]["entries"]) == 3
    assert logs[0][:2] == logs[1][:2]
    assert logs[0][2] != logs[1][2], "a seat's own log names what it passed"


async def test_a_shared_screen_gets_the_spectators_log_whatever_its_cookie(house):
    guest, *_ = await house.start("hearts", people=4)
    move = await guest.first_move()
    await guest.move(move)
    watched = await backlog(guest, watch=1)
    assert watched == await backlog(guest.spectator()) != await backlog(guest)
    assert len(Cards.parse(move.removeprefix("pass "))) == 3
    assert "rank" not in json.dumps(watched)


async def test_it_is_bounded_and_keeps_the_newest_lines(house):
    match = tapete.new("hearts", 4, seed=2, options={})
    taken = played(match, most=330, call_off=False)
    guest, *_ = await sit_after(house, match, taken)
    answer = await backlog(guest)
    assert (len(answer["entries"]), answer["cut"]) == (following.MOST_LINES, True)
    assert answer["entries"][-1]["seq"] == len(taken) - 1
    assert not (await backlog(guest, start=len(taken) - 5))["cut"]


async def test_steps_stored_without_positions_still_have_their_lines(house):
    match = tapete.new("hearts", 4, seed=2)
    guest, *_ = await sit_after(house, match, played(match, most=12, call_off=False))
    lines = [entry["line"] for entry in (await backlog(guest))["entries"]]
    await house.store.run(lambda connection: connection.execute(update(steps), {"positions": None}))
    assert [entry["line"] for entry in (await backlog(guest))["entries"]] == lines != []


async def test_there_is_no_log_without_a_match_or_with_a_bad_range(house):
    [guest] = await house.open_room()
    assert refused(await guest.ask("GET", "/log?until=3")) == (409, "no_match")
    assert refused(await guest.ask("GET", "/log?until=-1")) == (422, "bad_field")
    [player] = await house.start("klondike")
    assert (await backlog(player, start=10**30, until=10**40))["entries"] == []
