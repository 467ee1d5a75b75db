"""Each move is made once, and only on the table that its player saw."""

import asyncio

import pytest

from tapete.server.live.play import REQUESTS_REMEMBERED
from tests.server.house import House, begun, refused

pytestmark = pytest.mark.anyio


async def stock(guest):
    return len((await guest.view())["zones"]["stock"])


async def test_a_resent_move_gets_its_first_answer(house):
    (marta,) = await house.start("klondike")
    first = await marta.move("draw", id="a", seq=1)
    await marta.invite("Leo")
    assert await marta.move("draw", id="a", seq=1) == first
    assert await marta.move("draw", id="a", seq=await marta.seq()) == first
    assert await stock(marta) == 23


async def test_copies_of_a_move_that_arrive_together_make_one(house):
    (marta,) = await house.start("klondike")
    answers = await asyncio.gather(*[marta.move("draw", id=7, seq=1) for _ in range(5)])
    assert {answer["seq"] for answer in answers} == {2}
    assert await stock(marta) == 23


async def test_a_double_tap_makes_one_move_where_two_would_be_legal(house):
    (marta,) = await house.start("klondike")
    first, second = await asyncio.gather(*[marta.try_move("draw", seq=1) for _ in range(2)])
    assert first.is_success
    assert refused(second) == (409, "stale")
    assert await stock(marta) == 23


async def test_a_move_resent_after_a_restart_is_not_made_again(house):
    (marta,) = await house.start("klondike")
    first = await marta.move("draw", id="a", seq=1)
    async with House(house.store) as restarted:
        again = await marta.at(restarted).move("draw", id="a", seq=1)
    assert (again["seq"], again["view"]) == (first["seq"], first["view"])


async def test_a_move_resent_after_its_match_was_cleared_still_gets_its_answer(house):
    (marta,) = await house.start("klondike")
    first = await marta.move("resign", id="a", seq=1)
    await marta.ask("DELETE", "/match")
    assert await marta.move("resign", id="a", seq=1) == first


async def test_a_move_too_old_to_be_remembered_is_stale(house):
    (marta,) = await house.start("klondike")
    await marta.move("draw", id="a", seq=1)
    for _ in range(REQUESTS_REMEMBERED):
        await marta.move("draw" if await stock(marta) else "recycle")
    assert refused(await marta.try_move("draw", id="a", seq=1)) == (409, "stale")


async def test_a_refused_move_does_not_use_up_its_id(house):
    (marta,) = await house.start("klondike")
    assert (await marta.try_move("recycle", id="a")).status_code == 422
    await marta.move("draw", id="a")
    assert await stock(marta) == 23


async def test_simultaneous_passes_are_not_stale_even_with_the_same_id(house):
    guests = await house.start("hearts", 4)
    seq = await guests[0].seq()
    passes = [guest.move(await guest.first_move(), id=1, seq=seq) for guest in guests]
    await guests[0].invite("Sol")
    await asyncio.gather(*passes)
    assert (await guests[0].view())["variables"]["phase"] == "playing"


async def test_a_move_meant_for_the_last_match_is_stale(house):
    (marta,) = await house.start("klondike")
    await marta.ask("DELETE", "/match")
    await marta.post("/match", game="klondike")
    assert refused(await marta.try_move("draw", seq=1)) == (409, "stale")


async def test_a_seq_one_beyond_the_rooms_is_refused(house):
    (marta,) = await house.start("klondike")
    assert refused(await marta.try_move("draw", seq=2)) == (409, "seq_ahead")


async def test_a_move_queued_behind_a_change_of_seats_is_made_for_its_own_seat(house):
    _, abuela, leo = await house.start("cabo", 3)
    seq = await abuela.seq()
    house.store.writable.clear()
    requests = [
        await begun(abuela.ask("DELETE", "/match")),
        await begun(abuela.ask("DELETE", "/players/0")),
        await begun(abuela.post("/match", game="cabo")),
        await begun(abuela.move("look 1 2", seq=seq + 3)),
    ]
    house.store.writable.set()
    await asyncio.gather(*requests)
    assert sum(map(bool, (await abuela.view())["zones"]["row:0"])) == 2
    assert not any((await leo.view())["zones"]["row:1"])
