"""The routes behind «Pista» and the rules sheet."""

import asyncio
import json
import threading

import pytest

import tapete
from tapete.games.listing import Listing
from tests.server.house import refused
from tests.tables import play

pytestmark = pytest.mark.anyio


async def test_a_hint_is_in_the_askers_language_and_changes_nothing(house):
    marta, *_ = await house.sit_at(tapete.new("spades", seed=1))
    before = await house.record(marta.code), await marta.seq()
    spanish = (await marta.ask("GET", "/hint")).json()
    english = (await marta.ask("GET", "/hint", headers={"Accept-Language": "en"})).json()
    assert spanish == {
        "move": "look",
        "reason": ["Lo normal es mirar: el Nil ciego arriesga 200 puntos."],
    }
    assert english["reason"] == ["Looking is the usual choice: Blind Nil risks 200 points."]
    assert (await house.record(marta.code), await marta.seq()) == before


async def test_a_hint_is_the_same_whatever_the_other_hands_hold(house):
    match = tapete.new("hearts", seed=1)
    swapped = match.view(0).sample(1)
    assert swapped.view(1).hand != match.view(1).hand
    one, *_ = await house.sit_at(match)
    other, *_ = await house.sit_at(swapped, code="SOLA")
    first = (await one.ask("GET", "/hint")).raise_for_status()
    assert (await other.ask("GET", "/hint")).content == first.content


async def test_no_hint_out_of_turn_for_a_spectator_or_where_the_table_has_turned_them_off(house):
    marta, leo, *_ = await house.sit_at(tapete.new("euchre", seed=1, dealer=3))
    assert refused(await leo.ask("GET", "/hint")) == (409, "not_your_turn")
    assert refused(await marta.spectator().ask("GET", "/hint")) == (401, "not_in_room")
    (await leo.ask("PATCH", "/setup", json={"hints": False})).raise_for_status()
    assert refused(await marta.ask("GET", "/hint")) == (403, "hints_off")


async def test_no_hint_while_the_rules_forbid_talk(house):
    match = play(tapete.new("the_mind", 2, seed=1), "ready", "ready", "wait")
    marta, _ = await house.sit_at(match)
    assert refused(await marta.ask("GET", "/hint")) == (403, "silence")


async def test_a_hint_makes_a_solitaire_assisted(house):
    [marta] = await house.sit_at(tapete.new("klondike", seed=1))
    await marta.move("draw")
    assert not (await house.saved_match(marta.code)).view(0).assisted
    await marta.move((await marta.ask("GET", "/hint")).json()["move"])
    assert (await house.saved_match(marta.code)).view(0).assisted


async def test_the_table_goes_on_while_a_hint_is_worked_out(house, monkeypatch):
    started, may_finish, suggest = threading.Event(), threading.Event(), Listing.suggest

    def slowly(listing, view):
        started.set()
        assert may_finish.wait(20)
        return suggest(listing, view)

    monkeypatch.setattr(Listing, "suggest", slowly)
    marta, leo, *_ = await house.sit_at(tapete.new("spades", seed=1))
    asking = asyncio.ensure_future(marta.ask("GET", "/hint"))
    assert await asyncio.to_thread(started.wait, 20)
    await leo.move("look")
    may_finish.set()
    assert (await asking).json()["move"] == "look"


async def guide(house, game, options="{}"):
    return await house.http.get(f"/api/v1/guides/{game}", params={"options": options})


async def test_a_guide_follows_the_options_in_force(house):
    usual = (await guide(house, "spades")).json()
    options = json.dumps({"target_score": 300, "blind_nil": False})
    changed = (await guide(house, "spades", options)).json()
    assert "llega a 500" in usual["rules"]
    assert "Nil ciego cumplido" in usual["rules"]
    assert "Variantes" not in usual["rules"]
    assert "llega a 300" in changed["rules"]
    assert "500" not in changed["rules"]
    assert "Nil ciego cumplido" not in changed["rules"]
    assert "Sin Nil ciego" in changed["rules"]
    assert (usual["changed"], changed["changed"]) == ([], ["target_score", "blind_nil"])
    assert "Sin Nil ciego" in (await house.http.get("/rules/spades")).text


async def test_a_guide_has_the_shared_terms_that_the_game_uses_and_its_own(house):
    async def terms(game):
        found = (await guide(house, game)).json()["terms"]
        return [(term["words"][0], term["meaning"][0]) for term in found]

    assert {"baza", "palo", "tirar la luna"} <= dict(await terms("hearts")).keys()
    assert "triunfo" not in dict(await terms("hearts"))
    [own] = [meaning for word, meaning in await terms("oh_hell") if word == "triunfo"]
    assert own.startswith("El palo de la carta que se descubre")


async def test_a_guide_says_whether_its_game_is_played_against_time(house):
    games = ["hearts", "klondike", "cheat", "durak", "ratscrew", "the_mind"]
    timed = [game for game in games if (await guide(house, game)).json()["timed"]]
    assert timed == games[2:]


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("xyz", "{}", "unknown_game"),
        ("hearts", "{", "bad_field"),
        ("hearts", "[1]", "bad_field"),
        ("hearts", '{"target_score": null}', "bad_field"),
        ("hearts", '{"target_score": "<b>"}', "option_range"),
        ("hearts", '{"colour": 1}', "unknown_option"),
    ],
)
async def test_a_guide_refuses_what_no_table_could_play(house, game, options, reason):
    assert refused(await guide(house, game, options)) == (422, reason)
