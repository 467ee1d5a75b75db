"""A finished match is replayed with the hands open, from stored positions."""

import json
import re

import pytest
from sqlalchemy import update

import tapete
from tapete.engine.events import Moved, Played
from tapete.engine.moves import Move
from tapete.server.storage.schema import steps
from tests.recordings import played, sit_after
from tests.server.house import House, refused

pytestmark = pytest.mark.anyio


async def overview(guest, **query):
    return (await guest.ask("GET", "/replay", params=query)).raise_for_status().json()


async def page(guest, match, number):
    return await guest.ask("GET", "/replay/frames", params={"match": match, "page": number})


async def whole(guest, **query):
    replay, frames = await overview(guest, **query), []
    for number, first in enumerate(replay["pages"]):
        assert first == len(frames)
        frames += (await page(guest, replay["match"], number)).raise_for_status().json()
    assert len(frames) == replay["frames"]
    return frames


def cards_named_in(data):
    text = json.dumps(data)
    signs = re.findall(r'"rank": "(\w)", "suit": "(\w)"', text)
    return {*re.findall(r'"([2-9TJQKA][cdhs])"', text), *map("".join, signs)}


@pytest.mark.parametrize("game", [game for game in tapete.games() if game != "holdem"])
async def test_every_hand_is_open_and_true(house, game, amount):
    match = tapete.new(game, seed=4)
    taken = played(match, most=amount(25, 250))
    guest, *_ = await sit_after(house, match, taken)
    frames = await whole(guest.spectator())
    assert (frames[0]["seq"], frames[-1]["seq"]) == (0, len(taken) - 1)
    assert frames[-1]["totals"] == list(match.scores)
    for frame in {frame["seq"]: frame for frame in frames}.values():
        zones = taken[frame["seq"]].position["zones"]
        if frame["hold"]:
            continue
        for hand in filter(None, frame["hands"]):
            cards = [
                spot["card"]
                for spot in hand["spots"]
                if spot.get("zone", hand["zone"]) == hand["zone"]
            ]
            assert sorted(cards) == sorted(zones[hand["zone"]].split())
        drawn = [frame["scene"], frame["hands"]]
        held = " ".join(cards for name, cards in zones.items() if re.match("hand|row|grid", name))
        assert set(re.findall(r"[2-9TJQKA][cdhs]", held)) <= cards_named_in(drawn)


@pytest.mark.parametrize("game", ["palace", "durak", "trio", "regicide", "pyramid"])
async def test_the_last_picture_is_the_end_as_the_table_saw_it(house, game):
    (marta,) = await house.sit_at(tapete.new(game, seed=4), 1)
    await marta.do("PUT", "/seats/0/bot")
    await marta.do("POST", "/skipping")
    await house.clock.advance(1)
    watcher = marta.spectator()
    live, replay = (await watcher.state())["table"]["frames"][-1], await overview(watcher)
    last = (await page(watcher, replay["match"], len(replay["pages"]) - 1)).json()[-1]
    assert last["scene"]["status"] == live["scene"]["status"]


async def test_a_replay_shows_the_pictures_that_the_table_lingered_on(house):
    match = tapete.new("hearts", 4, seed=4)
    guest, *_ = await sit_after(house, match, played(match, most=70))
    frames = await whole(guest)
    tricks = [frame["scene"]["centre"][0]["pieces"][0] for frame in frames if frame["hold"]]
    assert [len(trick["spots"]) for trick in tricks][:13] == [4] * 13
    rounds = (await overview(guest))["rounds"]
    assert [each["number"] for each in rounds] == [1, 2]
    assert [len(hand["spots"]) for hand in frames[rounds[1]["first"]]["hands"]] == [13] * 4


async def test_a_replay_runs_no_move_so_one_that_the_rules_now_forbid_does_no_harm(house):
    match = tapete.new("hearts", 4, seed=4)
    taken = played(match, most=9)
    first = taken[1].step.events[0]
    taken[1].step.events[0] = Played(first.seat, Move.parse("abolished"), first.others_see)
    guest, *_ = await sit_after(house, match, taken)
    assert [frame["seq"] for frame in await whole(guest)][:3] == [0, 1, 2]


def poker_hands(taken, players):
    """For each hand, the cards dealt to each seat, and all that play showed to everyone."""
    hands = {}
    for step, _ in taken:
        events = iter(step.events)
        for number, count, _, _ in step.positions:
            dealt, shown = hands.setdefault(number, ([set() for _ in range(players)], set()))
            for event in [next(events) for _ in range(count)]:
                if isinstance(event, Moved):
                    zone, _, seat = event.target.partition(":")
                    (dealt[int(seat)] if zone == "hand" else shown).update(map(str, event.cards))
    return hands


@pytest.mark.parametrize("players", [3, 8])
async def test_poker_hands_that_were_never_shown_are_open_to_their_owners_alone(house, players):
    match = tapete.new("holdem", players, seed=8)
    taken = played(match, seed=5, most=70)
    hands = poker_hands(taken, players)
    assert any(cards and cards <= shown for dealt, shown in hands.values() for cards in dealt)
    assert any(dealt[1] - shown for dealt, shown in hands.values())
    guests = await sit_after(house, match, taken)
    for seat, guest in [(1, guests[1]), (None, guests[0].spectator())]:
        earlier, last_round = set(), 0
        for frame in await whole(guest):
            dealt, shown = hands[frame["round"]]
            allowed = shown | (set() if seat is None else dealt[seat])
            recap = set().union(*frame["scene"].pop("recap"))
            assert cards_named_in(frame) <= allowed
            assert recap <= shown | earlier
            if frame["round"] != last_round:
                assert cards_named_in(frame["hands"]) == allowed & set().union(*dealt)
            earlier, last_round = earlier | shown, frame["round"]


async def test_someone_who_took_a_seat_late_is_not_shown_its_earlier_poker_hands(house):
    match = tapete.new("holdem", 3, seed=8)
    taken = played(match, seed=5, most=70)
    guests = await sit_after(house, match, taken)
    room = (await house.rooms.find(guests[1].code)).room
    room.record.sitting.players[1].seated_at = len(taken)
    assert await whole(guests[1]) == await whole(guests[1].spectator()) != await whole(guests[0])


async def test_there_is_no_replay_until_the_match_is_over(house):
    [alone] = await house.open_room()
    assert refused(await alone.ask("GET", "/replay")) == (409, "gone")
    guest, *_ = await house.start("hearts", people=4)
    began = (await guest.state())["table"]["began_at"]
    assert refused(await guest.ask("GET", "/replay")) == (409, "not_over")
    assert refused(await page(guest, began, 0)) == (409, "not_over")
    assert refused(await page(guest, began - 1, 0)) == (409, "gone")


async def test_a_rematch_does_not_cut_off_a_replay_nor_open_its_own_hands(house):
    match = tapete.new("hearts", 4, seed=4)
    guest, *_ = await sit_after(house, match, played(match, most=40))
    before = await whole(guest)
    dealt = (await guest.post("/match", game="hearts")).raise_for_status().json()
    await guest.move(await guest.first_move())
    assert await whole(guest, match=0) == before
    assert refused(await page(guest, dealt["table"]["began_at"], 0)) == (409, "not_over")
    assert refused(await page(guest, 0, 99)) == (404, "no_page")


async def test_a_match_played_across_a_restart_is_replayed_whole(house):
    guests = await house.start("hearts", people=4)
    dealt = [(await guest.view())["hand"] for guest in guests]
    await guests[0].move(await guests[0].first_move())
    async with House(house.store) as restarted:
        second = guests[1].at(restarted)
        await second.move(await second.first_move())
        room = (await restarted.rooms.find(second.code)).room
        async with room.changing():
            room.act(room.hosted, room.record.sitting, room.hosted.call_off)
        frames = await whole(second)
        assert (await overview(second))["whole"]
    hands = [[[s["card"] for s in hand["spots"]] for hand in frame["hands"]] for frame in frames]
    assert list(map(sorted, hands[0])) == list(map(sorted, dealt))
    assert len(frames) == 4
    assert [len(frame["flights"]) for frame in frames[1:]] == [1, 1, 0]


@pytest.mark.parametrize("stored", [None, '[[1,0,0,{"zones":{"renamed":""},"variables":{}}]]'])
async def test_a_match_stored_by_another_version_says_that_it_has_no_replay(house, stored):
    match = tapete.new("hearts", 4, seed=4)
    guest, *_ = await sit_after(house, match, played(match, most=5))
    await house.store.run(lambda base: base.execute(update(steps), {"positions": stored}))
    assert refused(await guest.ask("GET", "/replay")) == (409, "not_recorded")


async def test_a_match_that_straddles_the_upgrade_is_replayed_from_there(house):
    match = tapete.new("hearts", 4, seed=4)
    taken = played(match, most=10, call_off=False) + played(match, most=5)
    guest, *_ = await sit_after(house, match, taken)
    old = update(steps).where(steps.c.seq < 10).values(positions=None)
    await house.store.run(lambda connection: connection.execute(old))
    assert not (await overview(guest))["whole"]
    assert (await whole(guest))[0]["seq"] == 10


@pytest.mark.parametrize("name", ["screen", "replay"])
async def test_the_pages_need_a_room_and_have_one_spelling(house, name):
    [guest] = await house.open_room()
    assert f"following/{name}." in (await house.http.get(f"/r/{guest.code}/{name}")).text
    lower = await house.http.get(f"/r/{guest.code.lower()}/{name}")
    assert lower.headers["location"] == f"/r/{guest.code}/{name}"
    assert (await house.http.get(f"/r/ZZZZZZZ/{name}")).status_code == 404
