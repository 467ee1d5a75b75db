"""Whatever cannot be accepted gets a 4xx with its cause, in the asker's language."""

import json
import random

import pytest

from tapete.server.access.languages import preferred
from tapete.server.live.people import MOST_PEOPLE
from tests.server.house import ROOMS, refused

pytestmark = pytest.mark.anyio

JSON = {"Content-Type": "application/json"}
MOVE = {"id": "a", "seq": 2}


async def explained(guest, method, path, body):
    """The refusal, and its cause in Spanish and in English. It checks that nothing changed."""
    before = await guest.house.store.load(guest.code), await guest.state()
    content = body if isinstance(body, bytes) else json.dumps(body)
    spanish, english = [
        await guest.ask(method, path, JSON | {"Accept-Language": language}, content=content)
        for language in ("es-MX", "en-GB")
    ]
    assert (await guest.house.store.load(guest.code), await guest.state()) == before
    assert spanish.json()["detail"] != english.json()["detail"]
    return refused(spanish), spanish.json()["detail"], english.json()["detail"]


@pytest.mark.parametrize(
    ("path", "body", "status", "key", "named"),
    [
        ("/players", b"{", 422, "not_json", "JSON"),
        ("/players", b"", 422, "not_json", "JSON"),
        ("/players", b'{"name": "\xff"}', 400, "not_json", "JSON"),
        pytest.param("/players", b"[" * 9000, 422, "too_deep", "16", id="nested"),
        ("/players", ["Leo"], 422, "not_json", "JSON"),
        ("/players", {}, 422, "missing_field", "name"),
        ("/players", {"name": 7}, 422, "bad_field", "name"),
        ("/players", {"name": " \t"}, 422, "no_name", ""),
        ("/players", {"name": "\u200d \u200d"}, 422, "no_name", ""),
        ("/players", {"name": "x" * 21}, 422, "long_name", "20"),
        ("/players", {"name": "Leo\u202e"}, 422, "odd_name", ""),
        ("/players", {"name": "Leo\x00"}, 422, "odd_name", ""),
        ("/players", {"name": "x" * 20_000}, 413, "too_large", ""),
        ("/players", {"name": " MARTA "}, 409, "name_taken", "MARTA"),
        ("/match", {"game": "harts"}, 422, "unknown_game_near", "hearts"),
        ("/match", {"game": "parchís"}, 422, "unknown_game", "parchís"),
        ("/match", {"game": "hearts"}, 422, "players", "3"),
        ("/match", {"game": "hearts", "bots": ["easy"] * 30}, 422, "players", "31"),
        ("/match", {"game": "cabo", "bots": ["genius"]}, 422, "unknown_level", "genius"),
        ("/match", {"game": "cabo", "bots": "easy"}, 422, "bad_field", "bots"),
        ("/match", {"game": "klondike", "options": {"x": 1}}, 422, "unknown_option", "draw_count"),
        ("/match", {"game": "klondike", "options": {"draw_count": 2}}, 422, "option_choice", "3"),
        ("/match", {"game": "klondike", "options": {"x": None}}, 422, "bad_field", "options"),
        ("/moves", MOVE | {"seq": 0, "move": "draw"}, 409, "no_match", ""),
        ("/nowhere", {}, 404, "no_page", ""),
        ("/events", {}, 405, "wrong_method", ""),
    ],
)
async def test_a_bad_request_to_the_lobby_is_explained(house, path, body, status, key, named):
    (marta,) = await house.open_room()
    refusal, spanish, english = await explained(marta, "POST", path, body)
    assert refusal == (status, key)
    assert named in spanish and named in english


@pytest.mark.parametrize(
    ("body", "status", "key", "named"),
    [
        ({"seq": 2, "move": "pass"}, 422, "missing_field", "id"),
        (MOVE | {"id": "", "move": "pass"}, 422, "bad_field", "id"),
        (MOVE | {"seq": -1, "move": "pass"}, 422, "bad_field", "seq"),
        (MOVE | {"seq": 99, "move": "pass"}, 409, "seq_ahead", "99"),
        (MOVE | {"move": "pass", "reaction_ms": -5}, 422, "bad_field", "reaction_ms"),
        (MOVE | {"move": ""}, 422, "unreadable", "play 2c"),
        (MOVE | {"move": "pass 1x 2c 3c"}, 422, "not_a_card", "1x"),
        (MOVE | {"move": "pass 2c 2c 2c"}, 422, "not_in_hand", ""),
        (MOVE | {"move": "play 2c"}, 422, "pass_first", ""),
        (MOVE | {"move": "dance"}, 422, "not_now", "dance"),
    ],
)
async def test_a_bad_move_is_explained(house, body, status, key, named):
    marta, _ = await house.start("hearts", 2, ["easy"])
    await marta.state()
    refusal, spanish, english = await explained(marta, "POST", "/moves", body)
    assert refusal == (status, key)
    assert named in spanish and named in english


ODD_WORDS = ["", "\ud800", "\x00", "ñ" * 150, "{who}", "**", "<b>", "-1", "9" * 40, "Jk", "٣", "²"]
ODD_VALUES = [None, True, -1, 2**70, 1.5, float("nan"), [], [None], {"\ud800": 1}, *ODD_WORDS]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/players", {"name": "Leo"}),
        ("POST", "/match", {"game": "casino", "options": {}, "bots": ["easy"]}),
        ("PATCH", "/setup", {"game": "casino", "options": {}, "pace": "slow", "turn_seconds": 0}),
        ("POST", "/swaps", {"one": 0, "other": 0}),
        ("POST", "/partners", {"one": 0, "other": None}),
        ("PATCH", "/players/0", {"name": "Sol", "watching": False}),
        ("PUT", "/phone/holder", {"person": 0}),
        ("POST", "/phrases", {"phrase": "oops"}),
        ("POST", "/moves", {"id": 1, "seq": 1, "move": "draw", "reaction_ms": 1}),
        ("POST", "/undo", {"id": 1, "seq": 1}),
        ("POST", "/dismissals", {"rounds": 0}),
        ("POST", "/pulses", {"lag_ms": 0}),
    ],
)
async def test_no_value_in_any_field_breaks_the_server(house, method, path, body):
    (marta,) = await (house.open_room() if path == "/match" else house.start("klondike"))
    for field in body:
        nested = [{"target_score": each} for each in ODD_VALUES] if field == "options" else []
        for value in ODD_VALUES + nested + [[word] for word in ODD_WORDS if field == "bots"]:
            answer = await marta.ask(method, path, JSON, content=json.dumps(body | {field: value}))
            assert answer.status_code < 500, (field, value)
            assert answer.is_success or answer.json()["detail"]
    assert await marta.state()


@pytest.mark.parametrize("game", ["hearts", "cabo", "casino", "ratscrew", "klondike"])
async def test_no_garbled_move_breaks_the_server(house, game):
    guests = await house.start(game, 1 if game == "klondike" else 3)
    luck = random.Random(game)
    for _ in range(60):
        guest = luck.choice(guests)
        state = await guest.state()
        verbs = [offer["verb"] for offer in state["view"]["offers"] if not offer["race"]]
        words = luck.choices([*ODD_WORDS, *state["view"]["hand"], "1", "2", "0.1"], k=2)
        move = " ".join([luck.choice([*verbs, "x"]), *words[: luck.randrange(3)]])
        body = json.dumps({"id": luck.getrandbits(40), "seq": state["seq"], "move": move})
        answer = await guest.ask("POST", "/moves", JSON, content=body)
        assert answer.status_code in (200, 422), move


@pytest.mark.parametrize(
    "path",
    ["/r/ZZZZ", "/r/%00", "/r/%ff/qr.svg", "/rules/mus", "/static/%00", "/static/" + "x" * 300],
    ids=lambda path: path[:16],
)
async def test_a_wrong_address_gets_a_page(house, path):
    answer = await house.http.get(path)
    assert answer.status_code == 404
    assert answer.headers["content-type"].startswith("text/html")


@pytest.mark.parametrize("name", ["Host", "Authorization", "Cookie", "Accept-Language"])
async def test_no_garbled_header_breaks_the_server(house, name):
    (marta,) = await house.open_room()
    for value in (b"[", b"a:b", b"\xff", b"Bearer \xff", b"es;q=nan,;q=", b'tapete="', b"x" * 4000):
        for path in (f"/r/{marta.code}", f"/r/{marta.code}/qr.svg", f"{ROOMS}/{marta.code}", "/x"):
            answer = await house.http.get(path, headers={name: value})
            assert answer.status_code < 500, (value, path)


async def test_an_unknown_code_and_a_bad_query_are_named(house):
    (marta,) = await house.open_room()
    answer = await house.http.get(f"{ROOMS}/zzzz")
    assert refused(answer) == (404, "no_such_room")
    assert "«ZZZZ»" in answer.json()["detail"]
    assert refused(await marta.ask("GET", "?since=x")) == (422, "bad_field")
    assert refused(await marta.ask("DELETE", "/players/x")) == (422, "bad_field")


async def test_a_full_room_says_so(house):
    (marta,) = await house.open_room()
    for number in range(MOST_PEOPLE - 1):
        await marta.invite(f"Primo {number}")
    assert refused(await marta.post("/players", name="Leo")) == (409, "full")


@pytest.mark.parametrize("name", ["<b>Leo</b>", "**{who}**", "[Qs]", "👩‍👧 Inés"])
async def test_a_name_stays_text(house, name):
    (marta,) = await house.open_room()
    await marta.invite(name)
    assert (await marta.state())["lobby"]["players"][1]["name"] == name
    assert name in (await marta.post("/players", name=name)).json()["parts"]


@pytest.mark.parametrize(
    ("header", "language"),
    [("", "es"), ("*", "es"), ("de", "en"), ("ca", "es"), ("fr, en;q=0.5, ES-mx;q=0.8", "es")],
)
async def test_the_language_follows_the_browser(header, language):
    assert preferred(header) == language
