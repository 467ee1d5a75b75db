"""Seats that change hands in mid-match."""

from importlib import import_module

import pytest

import tapete
from tapete.server.live.seats import DAWDLING_MS
from tests.server.house import refused, stay
from tests.tables import truth

pytestmark = pytest.mark.anyio


def gin():
    match = tapete.new("gin_rummy", seed=1, dealer=0)
    assert match.waiting == (1,)
    return match


async def test_a_bot_covers_an_absent_seat_until_its_owner_takes_it_back(house):
    marta, abuela = await house.sit_at(gin())
    await stay([marta, abuela], 5)
    assert refused(await marta.ask("PUT", "/seats/1/bot")) == (409, "still_here")
    await stay([marta], 20)
    assert not (await marta.state())["table"]["players"][1]["present"]
    await marta.do("PUT", "/seats/1/bot")
    await stay([marta], 5)
    assert (await marta.view())["waiting"] == [0]

    state = await abuela.do("PUT", "/seats/1/person")
    assert (state["seat"], state["table"]["players"][1]["level"]) == (1, None)
    while (await marta.view())["waiting"] == [0]:
        await marta.move(await marta.first_move())
    await stay([marta, abuela], 10)
    assert (await marta.view())["waiting"] == [1]


async def test_a_move_that_a_bot_had_in_mind_is_not_made_once_the_owner_is_back(house):
    marta, abuela = await house.sit_at(gin())
    await abuela.do("PUT", "/seats/1/bot")
    await house.clock.advance(100)
    seq = (await abuela.do("PUT", "/seats/1/person"))["seq"]
    await stay([marta, abuela], 10)
    assert await marta.seq() == seq


async def test_a_seat_whose_screen_is_on_can_be_covered_after_a_long_wait(house):
    marta, abuela = await house.sit_at(gin())
    await stay([marta, abuela], DAWDLING_MS // 1000)
    assert refused(await abuela.ask("PUT", "/seats/0/bot")) == (409, "still_here")
    await marta.do("PUT", "/seats/1/bot")


async def test_play_pauses_when_every_person_is_away_though_bots_have_all_the_seats(house):
    marta, abuela = await house.sit_at(gin())
    await marta.do("PUT", "/seats/0/bot")
    await abuela.do("PUT", "/seats/1/bot")
    await house.clock.advance(20_000)
    seq = await marta.spectator().seq()
    await house.clock.advance(30_000)
    assert 3 < seq == await marta.spectator().seq()


async def test_a_latecomer_takes_over_a_bot_and_keeps_its_place_in_the_rematch(house):
    match = tapete.new("hearts", 4, seed=1)
    (marta,) = await house.sit_at(match, 1)
    leo, nico = await marta.invite("Leo"), await marta.invite("Nico")
    state = await leo.do("PUT", "/seats/2/person")
    assert sorted(state["view"]["hand"]) == sorted(truth(match)["hand:2"])
    assert state["table"]["frames"][-1]["scene"]["own"]
    await leo.move(await leo.first_move())
    for who, seat, why in [(leo, 1, "already_seated"), (nico, 2, "seat_taken")]:
        assert refused(await who.ask("PUT", f"/seats/{seat}/person")) == (409, why)
    assert refused(await nico.ask("PUT", "/seats/9/person")) == (404, "no_such_seat")
    await nico.do("DELETE", "/players/2")
    await marta.do("POST", "/ending")
    assert (await leo.do("POST", "/deal"))["seat"] == 2


async def test_the_link_never_opens_a_seat_that_a_person_still_owns_or_was_removed_from(house):
    marta, _ = await house.sit_at(gin())
    stranger = await marta.invite("Leo")
    await stranger.do("PUT", "/seats/1/bot")
    assert refused(await stranger.ask("PUT", "/seats/1/person")) == (409, "seat_taken")
    assert refused(await stranger.ask("DELETE", "/players/1")) == (403, "came_late")
    await marta.do("DELETE", "/players/1")
    assert refused(await stranger.ask("PUT", "/seats/1/person")) == (409, "seat_taken")


async def test_a_bot_finishes_for_someone_who_leaves_and_their_seat_can_be_taken(house):
    marta, abuela = await house.sit_at(gin())
    async with abuela.stream() as stream:
        await abuela.do("DELETE", "/players/1")
        _, last = (await stream.events())[-1]
    assert (last["you"], last["view"]["hand"]) == (None, [])
    await stay([marta], 5)
    state = await marta.state()
    assert (state["table"]["players"][1]["name"], state["view"]["waiting"]) == ("Canela", [0])
    assert (await (await marta.invite("Leo")).do("PUT", "/seats/1/person"))["seat"] == 1


async def test_a_solitaire_ends_when_its_player_leaves(house):
    (marta,) = await house.start("klondike")
    assert (await marta.do("DELETE", "/players/0"))["view"] is None


async def test_two_people_share_a_phone_and_it_shows_one_hand_at_a_time(house):
    marta, abuela = await house.open_room(2)
    await marta.do("POST", "/phone/players", name="Leo")
    await marta.do("POST", "/deal")
    hands = truth(await house.saved_match(marta.code))
    await stay([marta], 30)
    for holder in (2, 0):
        state = await marta.do("PUT", "/phone/holder", person=holder)
        assert (state["you"], state["seat"], state["phone"]) == (holder, holder, [0, 2])
        assert sorted(state["view"]["hand"]) == sorted(hands[f"hand:{holder}"])
        assert [each["present"] for each in state["table"]["players"]] == [True, False, True]
        await marta.move(await marta.first_move())
    assert (await marta.view())["waiting"] == [1]
    taking = await abuela.ask("PUT", "/phone/holder", json={"person": 2})
    assert refused(taking) == (403, "not_on_this_phone")


async def test_someone_without_a_phone_sits_out_races_and_leaves_with_the_phone(house):
    marta, abuela = await house.open_room(2)
    await marta.do("POST", "/phone/players", name="Leo")
    await marta.do("PUT", "/phone/holder", person=2)
    await marta.do("PATCH", "/setup", game="ratscrew")
    await marta.do("POST", "/bots")
    state = await marta.do("POST", "/deal")
    assert [each["name"] for each in state["table"]["players"]] == ["Marta", "Abuela", "Canela"]
    assert refused(await marta.ask("PUT", "/seats/2/person")) == (409, "needs_a_phone")
    lobby = (await abuela.do("DELETE", "/players/0"))["lobby"]
    assert [each["name"] for each in lobby["players"] + lobby["watching"] if not each["level"]] == [
        "Abuela"
    ]


@pytest.mark.parametrize("game", tapete.games())
def test_a_listing_says_whether_its_game_has_races(game):
    listing = tapete.games()[game]
    rules = import_module(f"tapete.games.{game}.rules")
    assert listing.races == any(
        getattr(each, "race", None) is True for each in vars(rules).values()
    )
