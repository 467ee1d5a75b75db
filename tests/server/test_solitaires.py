"""Going back in a solitaire, and the statistics of those that have ended."""

import itertools

import pytest

import tapete
from tapete.engine.wording import Reader
from tapete.server.solitaires import statistics as solitaire_statistics
from tapete.server.solitaires.results import Result
from tapete.server.solitaires.statistics import Figures, figures
from tests.games.test_klondike import blocked, nearly_won
from tests.games.test_pyramid import base
from tests.hosts import NAMES
from tests.server.house import ROOMS, Guest, refused
from tests.tables import play

pytestmark = pytest.mark.anyio

IDS = itertools.count()


async def go_back(guest, path):
    return await guest.post(path, id=f"back {next(IDS)}", seq=await guest.seq())


async def statistics(guest, **headers):
    return (await guest.ask("GET", "/statistics", headers)).raise_for_status().json()


def counts(variant):
    return [(variant[kind]["played"], variant[kind]["won"]) for kind in ("all", "unaided")]


@pytest.mark.parametrize("game", ["klondike", "pyramid", "regicide"])
async def test_a_restart_returns_to_the_same_deal_with_the_clock_at_zero(house, game):
    [marta] = await house.sit_at(tapete.new(game, 1, seed=3))
    dealt = await marta.view()
    assert refused(await go_back(marta, "/restart")) == (422, "nothing_to_undo")
    for _ in range(3):
        await marta.move(await marta.first_move())
        await house.clock.advance(1000)
    assert (await marta.state())["table"]["clocks"]["elapsed"] > 0
    state = (await go_back(marta, "/restart")).json()
    assert state["view"] == dealt
    assert (state["table"]["clocks"]["elapsed"], state["table"]["can_undo"]) == (0, False)
    assert (await house.saved_match(marta.code)).view(0).assisted


async def test_the_way_out_goes_back_past_every_move_made_in_a_dead_end(house):
    match = blocked("8s", waste="5h 7d 4d")
    [marta] = await house.sit_at(play(match, "recycle", "draw", "draw"))
    before = await marta.view()
    for move in ["move 7d 1", "draw", "recycle", "draw", "resign"]:
        await marta.move(move)
    attempt = {"id": "a", "seq": await marta.seq()}
    for _ in range(2):  # The second is the same request, sent again.
        state = (await marta.post("/way-out", **attempt)).json()
        assert state["view"] == before
        assert not state["table"]["frames"][-1]["scene"]["stuck"]


@pytest.mark.parametrize("path", ["/undo", "/restart", "/way-out"])
async def test_there_is_no_going_back_at_a_shared_table_after_a_win_or_for_a_watcher(house, path):
    marta, _ = await house.sit_at(tapete.new("regicide", 2, seed=1), code="MESA")
    assert refused(await go_back(marta, path)) == (422, "undo_at_shared_table")
    [marta] = await house.sit_at(play(nearly_won(), "move Qc f"))
    assert refused(await go_back(await marta.invite("Leo"), path)) == (403, "watching")
    assert not (await marta.move("finish"))["table"]["can_undo"]
    assert refused(await go_back(marta, path)) == (409, "match_over")


async def test_a_game_lost_undone_and_won_counts_once_as_an_assisted_win(house):
    [marta] = await house.sit_at(base("5d", stock="2c 8c", passes=3))
    for move in ("draw", "draw"):
        state = await marta.move(move)
    assert state["view"]["over"]
    assert counts((await statistics(marta))[0]) == [(1, 0), (1, 0)]
    (await go_back(marta, "/undo")).raise_for_status()
    await marta.move("remove 5d 8c")
    assert counts((await statistics(marta))[0]) == [(1, 1), (0, 0)]


async def test_a_win_keeps_its_time_and_the_moves_that_its_result_names(house):
    [marta] = await house.sit_at(nearly_won())
    await marta.move("move Qc 4")
    await house.clock.advance(2000)
    await marta.move("finish")
    await house.clock.advance(2000)
    await marta.post("/deal")
    [variant] = await statistics(marta, **{"accept-language": "es"})
    assert variant["unaided"] == Figures(1, 1, 1, 1, 2000, 11)._asdict()
    assert variant["options"] == [["Del mazo se roba", "De una en una (fácil)"]]


async def test_a_hint_makes_a_win_assisted(house):
    [marta] = await house.sit_at(play(nearly_won(), "move Qc 4"))
    await marta.move((await marta.ask("GET", "/hint")).json()["move"])
    assert counts((await statistics(marta))[0]) == [(1, 1), (0, 0)]


async def test_an_abandoned_game_is_lost_unless_it_was_only_looked_at(house):
    [marta] = await house.start("klondike")
    (await marta.post("/deal")).raise_for_status()
    assert await statistics(marta) == []
    await marta.move("draw")
    await marta.post("/deal")
    await marta.move("draw")
    await marta.ask("DELETE", "/match")
    assert counts((await statistics(marta))[0]) == [(2, 0), (2, 0)]


async def test_statistics_follow_a_browser_from_room_to_room_by_game_and_variant(house):
    async def resign_in_a_new_room(browser, draw_count):
        cookie = {"cookie": f"tapete-device={browser}"}
        opened = (await house.http.post(ROOMS, json={"name": NAMES[0]}, headers=cookie)).json()
        guest = Guest(house, opened["code"], opened["token"])
        guest.headers |= cookie
        await guest.post("/match", game="klondike", options={"draw_count": draw_count})
        await guest.move("resign")
        return guest

    for browser, draw_count in [("mine", 1), ("hers", 1), ("mine", 3)]:
        await resign_in_a_new_room(browser, draw_count)
    found = await statistics(await resign_in_a_new_room("mine", 1), **{"accept-language": "en"})
    assert [(each["options"][0][1], each["all"]["played"]) for each in found] == [
        ("One at a time (easy)", 2),
        ("Three at a time (hard)", 1),
    ]
    assert [each["just_played"] for each in found] == [{"time": False, "moves": False}, None]


def test_assisted_wins_are_left_out_of_unaided_records_and_break_their_streak():
    games = [(1, 0, 90), (1, 0, 80), (1, 1, 20), (1, 0, 85), (0, 0, 5), (1, 1, 99)]
    results = [Result("", 0, "", "", won, aided, n, n * 1000) for won, aided, n in games]
    assert figures(results, unaided=False) == Figures(6, 5, 1, 4, 20_000, 20)
    assert figures(results, unaided=True) == Figures(4, 3, 0, 2, 80_000, 80)


@pytest.mark.parametrize(
    ("won", "assisted", "moves", "seconds", "records"),
    [
        (True, False, 70, 80, {"time": False, "moves": True}),
        (True, False, 80, 50, {"time": True, "moves": False}),
        (True, True, 50, 50, {"time": False, "moves": False}),
        (False, False, 1, 1, {"time": False, "moves": False}),
    ],
)
def test_a_record_is_announced_only_for_a_win_that_beats_it(won, assisted, moves, seconds, records):
    games = [(True, False, 80, 80_000), (True, True, 20, 20_000)]
    games.append((won, assisted, moves, seconds * 1000))
    results = [Result("LUNA", at, "pyramid", "{}", *game) for at, game in enumerate(games)]
    [variant] = solitaire_statistics.statistics(results, ("LUNA", 2), Reader("en"))
    assert variant["just_played"] == records
