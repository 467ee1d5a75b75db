"""Slaps are ordered by reaction, and not by arrival."""

import pytest

import tapete
from tapete.games.ratscrew.rules import WINDOW_MS
from tapete.server.live import lobby
from tapete.server.live.presence import MOST_LAG_MS
from tests.server.house import begun, refused
from tests.tables import arranged

pytestmark = pytest.mark.anyio

DOUBLE, NO_PATTERN = "7h", "2h"


def about_to_flip(card, players=2):
    """Seat 0 will flip `card` onto a seven. Each seat has five cards besides, and more."""
    zones = {"pile": "7c", "stack:0": f"3c 4d 5c 6d 9c {card}", "stack:1": "3d 4c 5d 6c 9d"}
    return arranged("ratscrew", players, zones, rest=f"stack:{players - 1}")


async def flipped(house, card, lags=(0, 0, 0)):
    guests = await house.sit_at(about_to_flip(card, 3))
    for guest, lag in zip(guests, lags, strict=True):
        await guest.pulse(lag)
    await guests[0].move("flip")
    return guests


async def race(*slaps):
    """Each slap is a guest, when it arrives, and the reaction that it claims."""
    clock = slaps[0][0].house.clock
    start, sent = clock.now(), []
    for guest, arrival, claim in slaps:
        await clock.advance(start + arrival - clock.now())
        sent.append(await begun(guest.try_move("slap", seq=1, reaction_ms=claim)))
    await clock.advance(MOST_LAG_MS)
    assert all(slap.done() for slap in sent)
    return [slap.result() for slap in sent]


async def stacks(guest):
    zones = (await guest.view())["zones"]
    return len(zones["stack:0"]), len(zones["stack:1"])


@pytest.mark.parametrize("lags", [(0, 0, 0), (0, 200, 0)], ids=["unmeasured", "measured"])
async def test_a_quicker_slap_wins_despite_lag_and_the_slower_costs_nothing(house, lags):
    near, far, _ = await flipped(house, DOUBLE, lags)
    slower, quicker = await race((near, 350, 350), (far, 500, 300))
    assert quicker.is_success
    assert refused(slower) == (409, "stale")
    assert await stacks(near) == (5, 7)


async def test_the_race_stays_open_longer_for_a_slower_connection(house):
    near, far, _ = await flipped(house, DOUBLE, (0, 600, 0))
    await race((near, 350, 350), (far, 900, 300))
    assert await stacks(near) == (5, 7)


async def test_a_valid_slap_after_the_race_costs_nothing(house):
    near, far, _ = await flipped(house, DOUBLE)
    _, late = await race((near, 350, 350), (far, 900, 900))
    assert refused(late) == (409, "stale")
    assert await stacks(near) == (7, 5)


async def test_without_claims_the_first_to_arrive_wins(house):
    marta, abuela, _ = await flipped(house, DOUBLE)
    await race((abuela, 300, None), (marta, 310, None))
    assert await stacks(marta) == (5, 7)


async def test_a_claim_is_bounded_by_the_time_that_the_host_saw_pass(house):
    marta, abuela, _ = await flipped(house, DOUBLE)
    await race((marta, 1900, 1200), (abuela, 2000, 0))
    assert await stacks(marta) == (7, 5)


async def test_a_claim_is_never_longer_than_the_time_that_passed(house):
    marta, abuela, _ = await flipped(house, DOUBLE)
    await race((marta, 300, 5000), (abuela, 400, 400))
    assert await stacks(marta) == (7, 5)


async def test_mashing_costs_one_card_and_does_not_carry_over_to_the_next(house):
    marta, abuela, leo = await flipped(house, NO_PATTERN)
    answers = await race(*[(marta, at, at) for at in range(50, 1000, 100)])
    assert [answer.status_code for answer in answers] == [200] + [409] * 9
    assert refused(await marta.try_move("slap")) == (422, "already_slapped")
    assert await stacks(marta) == (4, 5)

    seq = await marta.seq()
    assert refused(await leo.try_move("slap", seq=seq + 1, reaction_ms=0)) == (409, "seq_ahead")
    await abuela.move("flip")
    assert refused(await leo.try_move("slap", seq=seq, reaction_ms=0)) == (409, "stale")


async def test_every_wrong_slap_in_a_race_is_paid_for(house):
    marta, abuela, _ = await flipped(house, NO_PATTERN)
    await race((marta, 300, 300), (abuela, 320, 320))
    assert await stacks(marta) == (4, 4)


async def test_a_slap_resent_during_its_race_is_made_once(house):
    marta, _, _ = await flipped(house, NO_PATTERN)
    copies = [await begun(marta.move("slap", id="a", seq=1)) for _ in range(2)]
    await house.clock.advance(MOST_LAG_MS)
    assert [(await copy)["seq"] for copy in copies] == [2, 2]
    assert await stacks(marta) == (4, 5)


async def test_a_slap_counts_even_if_its_sender_hangs_up(house):
    marta, _, _ = await flipped(house, DOUBLE)
    (await begun(marta.move("slap", seq=1))).cancel()
    await house.clock.advance(MOST_LAG_MS)
    assert await stacks(marta) == (7, 5)


async def test_the_window_is_longer_by_the_worst_round_trip(house):
    marta, _, _ = await flipped(house, NO_PATTERN, (0, 200, 50))
    await house.clock.advance(WINDOW_MS + 199)
    assert (await marta.view())["waiting"] == []
    await house.clock.advance(1)
    assert (await marta.view())["waiting"] == [1]


async def test_no_timer_fires_while_a_race_is_open(house):
    marta, _, _ = await flipped(house, DOUBLE)
    (slap,) = await race((marta, WINDOW_MS - 10, 900))
    assert slap.json()["seq"] == 2


@pytest.mark.parametrize("slow_disk", [False, True])
async def test_a_flip_does_not_cover_the_card_being_raced_for(house, slow_disk):
    marta, abuela, _ = await flipped(house, DOUBLE)
    await house.clock.advance(WINDOW_MS)
    if slow_disk:  # The slap arrives just after the flip, and both queue behind another step.
        house.store.writable.clear()
        joining = await begun(marta.invite("Sol"))
        flip = await begun(abuela.try_move("flip", seq=2))
    slap = await begun(marta.try_move("slap", seq=2))
    if slow_disk:
        house.store.writable.set()
        await joining
    else:
        flip = await begun(abuela.try_move("flip", seq=2))
    await house.clock.advance(MOST_LAG_MS)
    assert (await slap).is_success
    assert refused(await flip) == (409, "stale")
    assert await stacks(marta) == (7, 5)


def bots_reaction(match, monkeypatch):
    """Bots sometimes miss, so this seats one that does not, and returns its time."""
    after = match.copy()
    after.play(0, "flip")
    bots = (tapete.bot("normal", seed=seed) for seed in range(20))
    bot = next(each for each in bots if str(each.choose(after.view(1))) == "slap")
    monkeypatch.setattr(lobby, "bot_seed", lambda: bot.seed)
    return bot.delay(after.view(1))


@pytest.mark.parametrize(("margin", "cards"), [(-10, 7), (10, 5)])
async def test_a_bot_races_by_its_reaction_too(house, monkeypatch, margin, cards):
    match = about_to_flip(DOUBLE)
    reaction = bots_reaction(match, monkeypatch) + margin
    (marta,) = await house.sit_at(match, 1)
    await marta.move("flip")
    await house.clock.advance(reaction + 200)
    slap = await begun(marta.try_move("slap", seq=1, reaction_ms=reaction))
    await house.clock.advance(250)
    assert (await slap).is_success == (margin < 0)
    assert (await stacks(marta))[0] == cards


async def test_a_bot_gets_no_head_start_from_a_pause(house, monkeypatch):
    match = about_to_flip(DOUBLE)
    bots_reaction(match, monkeypatch)
    match.play(0, "flip")
    (marta,) = await house.sit_at(match, 1)
    await marta.spectator().state()
    await house.clock.advance(30_000)
    await marta.state()
    await house.clock.advance(400)
    slap = await begun(marta.try_move("slap", reaction_ms=400))
    await house.clock.advance(MOST_LAG_MS)
    assert (await slap).is_success
