"""The deal of the day, and asking whether a lost game could have been won."""

import json

import pytest

import tapete
from tapete.engine.wording import Reader
from tapete.server.solitaires import daily as solitaire_daily
from tapete.server.solitaires import statistics as solitaire_statistics
from tapete.server.solitaires.results import Result
from tests.server.house import refused
from tests.server.test_solitaires import counts, go_back, statistics
from tests.tables import play

pytestmark = pytest.mark.anyio

WINNABLE_SEED, HOPELESS_SEED = 3, 1


def resigned(seed, **options):
    return play(tapete.new("klondike", seed=seed, options={"draw_count": 3, **options}), "resign")


async def daily(house, guest):
    (await guest.post("/daily")).raise_for_status()
    return await house.saved_match(guest.code)


def cards_of(match):
    return json.loads(match.dumps())["position"]["zones"]


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
async def test_the_deal_of_the_day_is_the_same_in_every_room_until_the_next(
    house, monkeypatch, game
):
    deals = []
    for day in ("2030-01-01", "2030-01-01", "2030-01-02"):
        monkeypatch.setattr(solitaire_daily, "today", lambda day=day: day)
        [marta] = await house.start(game)
        deals.append(await daily(house, marta))
    assert cards_of(deals[0]) == cards_of(deals[1]) != cards_of(deals[2])
    assert not deals[1].view(0).assisted
    assert deals[0].view(0).options["winnable"]
    await marta.post("/deal")
    assert not (await marta.view())["options"]["winnable"]


async def test_the_deal_of_the_day_is_assisted_once_it_has_been_played(house):
    [marta] = await house.start("klondike", draw_count=3)
    await daily(house, marta)
    view = (await daily(house, marta)).view(0)
    assert (view.assisted, view.options) == (False, {"draw_count": 3, "winnable": True})
    await marta.move("draw")
    assert (await daily(house, marta)).view(0).assisted
    await marta.post("/deal")
    assert (await daily(house, marta)).view(0).assisted
    assert len(await statistics(marta)) == 1


async def test_the_deal_of_the_day_takes_nobody_elses_game_and_needs_a_solver(house):
    [marta] = await house.start("klondike")
    leo = await marta.invite("Leo")
    assert refused(await leo.post("/daily")) == (409, "match_under_way")
    [marta] = await house.start("regicide")
    assert refused(await marta.post("/daily")) == (409, "no_solver")
    assert refused(await marta.ask("GET", "/verdict")) == (409, "no_solver")


@pytest.mark.parametrize(("seed", "verdict"), [(WINNABLE_SEED, "won"), (HOPELESS_SEED, "lost")])
async def test_a_verdict_is_given_only_to_the_player_and_once_the_game_is_over(
    house, seed, verdict, amount
):
    if verdict == "won" and amount(True, False):
        pytest.skip("it starts a process, and runs with --full")
    [marta] = await house.sit_at(tapete.new("klondike", seed=seed, options={"draw_count": 3}))
    assert refused(await marta.ask("GET", "/verdict")) == (409, "not_over")
    await marta.move("resign")
    assert refused(await (await marta.invite("Leo")).ask("GET", "/verdict")) == (403, "watching")
    assert (await marta.ask("GET", "/verdict")).json() == {"verdict": verdict}
    assert counts((await statistics(marta))[0]) == [(1, 0), (1, 0)]
    (await go_back(marta, "/undo")).raise_for_status()
    assert refused(await marta.ask("GET", "/verdict")) == (409, "not_over")
    await marta.move("resign")
    assert counts((await statistics(marta))[0]) == [(1, 0), (0, 0)]


async def test_a_winnable_deal_is_known_to_be(house):
    [marta] = await house.sit_at(resigned(HOPELESS_SEED, winnable=True))
    assert (await marta.ask("GET", "/verdict")).json() == {"verdict": "won"}


def test_games_from_before_the_option_count_with_random_deals():
    stored = [{}, {"winnable": True}, {"winnable": False}]
    results = [
        Result("LUNA", at, "klondike", json.dumps({"draw_count": 1, **more}), True, False, 9, 9)
        for at, more in enumerate(stored)
    ]
    found = solitaire_statistics.statistics(results, ("", 0), Reader("en"))
    assert [(len(each["options"]), each["all"]["played"]) for each in found] == [(1, 2), (2, 1)]
