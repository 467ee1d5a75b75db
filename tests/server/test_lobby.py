"""Who sits where, and what a room keeps from match to match."""

import time

import pytest

from tapete.server.live import evening
from tests.server.house import House, refused, stay

pytestmark = pytest.mark.anyio


def names(players):
    return " ".join(player["name"] for player in players)


async def line_up(guest):
    lobby = (await guest.state())["lobby"]
    return names(lobby["players"]), names(lobby["watching"])


async def play_out(guest):
    """Hand the only person's seat to a bot, and skip to the end."""
    await guest.do("PUT", f"/seats/{(await guest.state())['seat']}/bot")
    await guest.do("POST", "/skipping")
    await stay([guest], 5)
    state = await guest.state()
    assert state["view"]["over"]
    return state


async def test_a_rematch_and_a_change_of_game_keep_people_bots_and_spectators(house):
    marta, abuela, leo = await house.open_room(3)
    await leo.do("PATCH", "/players/2", watching=True)
    for _ in range(2):
        await abuela.do("POST", "/bots")
    await marta.do("PATCH", "/bots/-2", level="easy")
    before = (await marta.do("POST", "/deal"))["table"]["players"]
    await leo.do("POST", "/ending")
    again = await abuela.do("POST", "/deal")
    assert again["table"]["players"] == before
    assert (await leo.state())["seat"] is None

    await marta.do("DELETE", "/match")
    await marta.do("PATCH", "/setup", game="gin_rummy")
    assert names((await marta.do("POST", "/deal"))["table"]["players"]) == "Marta Abuela"
    await marta.do("DELETE", "/match")
    await marta.do("PATCH", "/setup", game="spades")
    assert (await marta.do("POST", "/deal"))["table"]["players"] == before
    assert await line_up(leo) == ("Marta Abuela Canela Trufa", "Leo")


async def test_a_bot_keeps_its_name_when_another_leaves(house):
    (marta,) = await house.open_room()
    for _ in range(4):
        await marta.do("POST", "/bots")
    assert refused(await marta.post("/bots")) == (409, "no_free_seat")
    await marta.do("PATCH", "/setup", game="spades")
    await marta.do("DELETE", "/bots/-1")
    assert await line_up(marta) == ("Marta Trufa Pipo", "")
    assert refused(await marta.ask("DELETE", "/bots/0")) == (404, "no_such_bot")


async def test_people_beyond_a_games_seats_watch_and_can_ask_for_one(house):
    marta, _, leo = await house.open_room(3)
    await marta.do("PATCH", "/setup", game="gin_rummy")
    assert await line_up(marta) == ("Marta Abuela", "Leo")
    await leo.do("PATCH", "/players/2", watching=False)
    assert await line_up(marta) == ("Marta Leo", "Abuela")
    await marta.do("PATCH", "/setup", game="hearts")
    assert await line_up(marta) == ("Marta Leo Abuela", "")


async def test_a_table_of_nobody_but_bots_is_not_dealt(house):
    (marta,) = await house.open_room()
    await marta.do("PATCH", "/players/0", watching=True)
    assert refused(await marta.post("/deal")) == (409, "nobody_plays")


async def test_seats_are_swapped(house):
    marta, *_ = await house.open_room(3)
    await marta.do("POST", "/bots")
    await marta.do("POST", "/swaps", one=0, other=-1)
    assert (await marta.do("POST", "/deal"))["seat"] == 3
    assert refused(await marta.post("/swaps", one=0, other=7)) == (409, "not_seated")


async def test_partners_are_chosen_and_a_newcomer_does_not_part_them(house):
    marta, abuela = await house.open_room(2)
    assert not (await marta.state())["lobby"]["in_pairs"]
    assert (await marta.do("PATCH", "/setup", game="spades"))["lobby"]["in_pairs"]
    await marta.do("POST", "/partners", one=0, other=1)
    assert await line_up(marta) == ("Marta Canela Abuela Trufa", "")
    await marta.invite("Leo")
    state = await abuela.do("POST", "/deal")
    assert names(state["table"]["players"]) == "Marta Canela Abuela Leo"
    assert [0, 2] in state["table"]["frames"][-1]["scene"]["sides"]


async def test_people_rename_only_themselves_and_the_table_follows(house):
    marta, abuela = await house.start("casino", 2)
    state = await abuela.do("PATCH", "/players/1", name=" Yaya ")
    assert names(state["table"]["players"]) == "Marta Yaya"
    for body, path, why in [
        ({"name": "Tonta"}, "/players/1", (403, "not_your_name")),
        ({"name": "YAYA"}, "/players/0", (409, "name_taken")),
        ({"name": " "}, "/players/0", (422, "no_name")),
    ]:
        assert refused(await marta.ask("PATCH", path, json=body)) == why
    assert names((await marta.do("PATCH", "/players/0", name="MARTA"))["lobby"]["players"])


async def test_the_room_remembers_house_rules_by_game_and_its_pace(house):
    (marta,) = await house.open_room()
    settings = {"pace": "slow", "turn_seconds": 30, "hints": False}
    await marta.do("PATCH", "/setup", options={"jack_of_diamonds": True}, **settings)
    await marta.do("PATCH", "/setup", game="spades", options={"blind_nil": False})
    async with House(house.store) as next_week:
        marta = marta.at(next_week)
        await marta.do("PATCH", "/setup", game="hearts")
        state = await marta.do("POST", "/deal")
    assert state["view"]["options"]["jack_of_diamonds"]
    assert settings.items() <= state["lobby"].items()


async def test_the_tally_counts_the_evenings_wins_and_starts_anew_another_day(house, monkeypatch):
    (marta,) = await house.start("hearts", 1, ["easy", "easy"], target_score=1)
    wins = dict.fromkeys(["Marta", "Canela", "Trufa"], 0)
    for _ in range(2):
        state = await play_out(marta)
        wins[state["table"]["players"][state["view"]["winners"][0]]["name"]] += 1
        await marta.do("POST", "/deal")
    lobby = (await marta.do("POST", "/ending"))["lobby"]  # With no scores yet, it does not count.
    assert lobby["matches"] == 2
    assert {each["name"]: each["wins"] for each in lobby["tally"]} == wins

    tomorrow = time.time() + evening.NEW_EVENING_AFTER_SECONDS + 5
    monkeypatch.setattr(evening.time, "time", lambda: tomorrow)
    assert (await marta.state())["lobby"]["tally"] == []


async def test_anyone_can_run_the_room_once_its_opener_has_gone(house):
    marta, abuela, leo = await house.open_room(3)
    await stay([abuela, leo], 30)
    await leo.do("POST", "/bots")
    await abuela.do("POST", "/deal")
    await leo.do("PUT", "/seats/0/bot")
    await abuela.do("POST", "/ending")
    rematch = await leo.do("POST", "/deal")
    assert rematch["table"]["players"][0]["level"] == "normal"
    await abuela.do("DELETE", "/players/0")
    assert refused(await marta.ask("GET")) == (401, "not_in_room")
    assert await line_up(leo) == ("Trufa Abuela Leo Canela", "")
