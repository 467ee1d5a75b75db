"""A level of The Mind at the host: no turns, bots that bide their time, and pauses."""

import pytest

from tapete.games.the_mind.bot import BREATH_MS, STEP_MS
from tapete.games.the_mind.rules import COUNTDOWN_MS
from tapete.server.live.presence import MOST_LAG_MS, PRESENT_FOR_MS
from tests.server.house import begun, refused
from tests.tables import arranged, play

pytestmark = pytest.mark.anyio


async def level_begun(house, *hands, people=None):
    """The guests, at the moment when the countdown ends."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    match = play(arranged("the_mind", len(hands), zones), *["ready"] * len(hands))
    guests = await house.sit_at(match, people)
    for guest in guests:
        await guest.pulse()
    await house.clock.advance(COUNTDOWN_MS)
    assert await variable(guests[0], "phase") == "playing"
    return guests


async def variable(guest, name):
    return (await guest.view())["variables"][name]


async def pile(guest):
    return " ".join((await guest.view())["zones"]["pile"])


async def played(guest, card, **body):
    """The answer to a play, once its race is settled."""
    sent = await begun(guest.try_move(f"play {card}", **body))
    await guest.house.clock.advance(MOST_LAG_MS)
    return await sent


async def test_a_waiting_bot_plays_neither_early_nor_late(house):
    (marta,) = await level_begun(house, "Kc", "4c As", people=1)
    due = BREATH_MS + 8 * STEP_MS
    await house.clock.advance(due - 500)
    assert await pile(marta) == ""
    await house.clock.advance(1500)
    assert await pile(marta) == "4c"


async def test_a_bot_counts_afresh_from_a_persons_card(house):
    (marta,) = await level_begun(house, "9c Kc", "9h As", people=1)
    await played(marta, "9c")
    assert await pile(marta) == "9c"
    await house.clock.advance(BREATH_MS + STEP_MS + 250)
    assert await pile(marta) == "9c 9h"


async def test_a_bot_keeps_counting_while_another_has_no_cards(house):
    (marta,) = await level_begun(house, "Kc", "", "2d As", people=1)
    await house.clock.advance(BREATH_MS + STEP_MS + 750)
    assert await pile(marta) == "2d"


@pytest.mark.parametrize(("tapped_at", "cards", "lives"), [(4950, "5c 6c", 2), (5050, "6c", 1)])
async def test_plays_that_nearly_coincide_go_by_the_time_of_the_tap(house, tapped_at, cards, lives):
    near, far = await level_begun(house, "6c Kc", "5c As")
    await house.clock.advance(5000)
    first_to_arrive = await begun(near.try_move("play 6c", reaction_ms=5000))
    await house.clock.advance(150)
    await played(far, "5c", reaction_ms=tapped_at)
    assert (await first_to_arrive).is_success
    assert (await pile(near), await variable(near, "lives")) == (cards, lives)


async def test_anothers_play_does_not_make_yours_stale(house):
    marta, abuela = await level_begun(house, "5c Kc", "6c As")
    seen = await abuela.seq()
    await played(marta, "5c")
    assert (await played(abuela, "6c", seq=seen)).is_success
    assert await pile(marta) == "5c 6c"


async def test_a_play_sent_before_an_error_was_seen_is_dropped_at_no_cost(house):
    marta, _, leo = await level_begun(house, "6c Tc", "5c Jc", "Kc")
    seen = await leo.seq()
    await played(marta, "6c")
    assert refused(await played(leo, "Kc", seq=seen)) == (409, "stale")
    assert (await pile(marta), await variable(marta, "lives")) == ("6c", 2)


async def test_a_play_sent_before_a_star_was_proposed_is_dropped(house):
    marta, abuela = await level_begun(house, "5c", "Kc")
    seen = await abuela.seq()
    await marta.move("star")
    assert refused(await played(abuela, "Kc", seq=seen)) == (409, "stale")


async def test_an_absence_pauses_the_level_until_everyone_is_ready_again(house):
    marta, abuela = await level_begun(house, "5c", "Kc")
    seen = await abuela.seq()
    for _ in range(PRESENT_FOR_MS // 5000 + 1):
        await house.clock.advance(5000)
        await marta.pulse()
    assert await variable(marta, "phase") == "getting_ready"
    assert refused(await played(abuela, "Kc", seq=seen)) == (409, "stale")
    await marta.move("ready")
    await abuela.move("ready")
    await house.clock.advance(COUNTDOWN_MS)
    assert (await variable(marta, "phase"), await variable(marta, "lives")) == ("playing", 2)


async def test_bots_do_not_play_on_when_the_only_person_has_left(house):
    (marta,) = await level_begun(house, "5c", "Ah As", people=1)
    await house.clock.advance(40_000)
    assert (await variable(marta, "phase"), await pile(marta)) == ("getting_ready", "")
