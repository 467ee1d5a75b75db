"""The public routes, as a program calls them."""

import random

import pytest

import tapete
from tapete.server.storage import codes
from tests.server.house import ROOMS, Guest, begun, filled, refused

pytestmark = pytest.mark.anyio


async def play_until(done, guests):
    """Random moves, from nothing but each seat's JSON. Returns the last state."""
    luck = random.Random(1)
    for _ in range(3000):
        moved = False
        for guest in guests:
            state = await guest.state()
            view = state["view"]
            if done(view):
                return state
            offers = [each for each in view["offers"] if each["verb"] not in ("slap", "resign")]
            if offers:
                offer = luck.choice(offers)
                moving = await begun(guest.try_move(filled(offer, luck), seq=state["seq"]))
                if offer["race"]:  # It is settled after a while, and a bot may have been quicker.
                    await guest.house.clock.advance(250)
                    assert (await moving).status_code in (200, 409)
                else:
                    assert (await moving).json()["seq"] == state["seq"] + 1
                moved = True
        if not moved:
            await guests[0].house.clock.advance(5000)
    raise AssertionError("the match is stuck")


@pytest.mark.parametrize(
    ("game", "people", "bots", "options", "rounds"),
    [
        ("hearts", 2, ["normal", "random"], {"target_score": 40}, 2),
        ("cabo", 2, ["easy"], {}, 3),
        ("casino", 1, ["normal"], {"target_score": 11}, 2),
        ("ratscrew", 1, ["normal", "easy"], {"time_limit_minutes": 2}, 1),
    ],
)
async def test_programs_and_bots_play_a_match_to_its_end(
    house, game, people, bots, options, rounds
):
    guests = await house.start(game, people, bots, **options)
    view = (await play_until(lambda view: view["over"], guests))["view"]
    assert view["rounds"] >= rounds
    assert view["winners"]
    assert view == (await house.saved_match(guests[0].code)).view(view["seat"]).to_dict()
    assert refused(await guests[0].try_move("draw")) == (422, "match_over")
    rematch = await guests[0].post("/match", game=game, bots=bots)
    assert rematch.json()["view"]["rounds"] == 0


@pytest.mark.parametrize("game", tapete.games())
async def test_every_game_can_be_played_from_its_json_alone(house, amount, game):
    guests = await house.start(game, 1, ["normal"] * (tapete.games()[game].usual_players - 1))
    turns = iter(range(amount(6, 30)))
    state = await play_until(lambda view: view["over"] or next(turns, None) is None, guests)
    assert state["seq"] > 3


async def test_the_loser_deals_the_rematch_where_the_rules_say_so(house):
    match = tapete.new("durak", 3, seed=1)
    tapete.run(match, [tapete.bot("easy", seed=1)] * 3)
    [durak] = set(range(3)) - set(match.winners)
    (marta,) = await house.sit_at(match, 1)
    rematch = await marta.post("/match", game="durak", bots=["easy", "easy"])
    assert rematch.json()["view"]["dealer"] == durak


async def test_a_solitaire_is_played_taken_back_and_resigned(house):
    (marta,) = await house.start("klondike", draw_count=3)
    dealt = await marta.view()
    assert refused(await marta.post("/undo", id="a", seq=1)) == (422, "nothing_to_undo")
    drawn = await marta.move("draw")
    assert len(drawn["view"]["zones"]["stock"]) == 21
    for _ in range(2):
        undone = await marta.post("/undo", id="b", seq=drawn["seq"])
        assert undone.json()["view"]["zones"] == dealt["zones"]
    turns = iter(range(30, -1, -1))
    await play_until(lambda _: not next(turns), [marta])
    assert (await marta.move("resign"))["view"]["over"]


async def test_people_sit_in_order_of_arrival_and_bots_after_them(house):
    marta, abuela = await house.open_room(2)
    lobby = await abuela.state()
    assert (lobby["seq"], lobby["seat"], lobby["view"]) == (1, None, None)
    options = {"jack_of_diamonds": True}
    started = await abuela.post("/match", game="Corazones", options=options, bots=["easy"])
    match = await house.saved_match(marta.code)
    assert match.players == 3
    assert match.view(0).options["jack_of_diamonds"] is True
    assert started.json()["view"] == match.view(1).to_dict()
    for guest, seat in [(marta, 0), (abuela, 1), (marta.spectator(), None)]:
        state = await guest.state()
        assert (state["seat"], state["view"]) == (seat, match.view(seat).to_dict())


async def test_a_latecomer_watches_and_is_seated_in_the_next_match(house):
    (marta,) = await house.start("casino", bots=["easy"])
    leo = await marta.invite("Leo")
    assert await leo.view() == await marta.spectator().view()
    assert refused(await leo.try_move("trail 2c")) == (403, "watching")
    assert refused(await leo.post("/match", game="casino")) == (409, "match_under_way")
    assert (await marta.ask("DELETE", "/match")).json()["view"] is None
    assert (await leo.post("/match", game="casino")).json()["seat"] == 1


async def test_a_removed_person_loses_their_token_but_a_latecomer_removes_no_player(house):
    (marta,) = await house.start("klondike")
    leo = await marta.invite("Leo")
    assert refused(await leo.ask("DELETE", "/players/0")) == (403, "came_late")
    assert (await marta.ask("DELETE", "/players/1")).is_success
    assert refused(await marta.ask("DELETE", "/players/1")) == (404, "no_such_person")
    assert refused(await leo.ask("GET")) == (401, "not_in_room")


@pytest.mark.parametrize("typed", ["LINO", "lino", "LiNo", "l1n0", "li-no", " lino", "linó"])
async def test_a_code_is_read_however_it_is_typed(house, typed):
    marta, _ = await house.sit_at(tapete.new("casino", seed=1), code="LINO")
    assert (await Guest(house, typed, marta.token).state())["seat"] == 0
    assert (await (await Guest(house, typed).invite("Leo")).state())["code"] == "LINO"
    page = await house.http.get("/r", params={"code": typed}, follow_redirects=True)
    assert (page.status_code, page.url.path) == (200, "/r/LINO")
    page = await house.http.get(f"/r/{typed}", follow_redirects=True)
    assert (page.status_code, page.url.path) == (200, "/r/LINO")


async def test_codes_grow_longer_when_the_short_ones_are_taken(house, monkeypatch):
    monkeypatch.setattr(codes.secrets, "choice", lambda letters: letters[0])
    opened = [(await house.open_room())[0].code for _ in range(3)]
    assert opened == ["DADA", "DADADA", "DADADADA"]


async def test_a_browser_is_known_by_a_cookie_that_scripts_cannot_read(house):
    opened = await house.http.post(ROOMS, json={"name": "Marta"})
    code = opened.json()["code"]
    cookie, *attributes = opened.headers["set-cookie"].split("; ")
    assert {"HttpOnly", f"Path={ROOMS}/{code}", "SameSite=lax"} <= set(attributes)
    assert "Secure" not in attributes
    state = await Guest(house, code).ask("GET", headers={"Cookie": cookie})
    assert state.json()["you"] == 0
    assert state.headers["cache-control"] == "no-store"


async def test_the_description_has_every_public_route(house):
    paths = (await house.http.get("/openapi.json")).json()["paths"]
    described = {f"{method} {path.replace(ROOMS, '')}" for path in paths for method in paths[path]}
    assert described >= {
        "post ",
        "post /{code}/players",
        "post /{code}/match",
        "get /{code}",
        "post /{code}/moves",
        "get /{code}/events",
        "get /healthz",
    }


async def test_health_follows_the_store(house):
    assert (await house.http.get("/healthz")).status_code == 200
    house.store.down = True
    assert refused(await house.http.get("/healthz")) == (503, "no_store")
