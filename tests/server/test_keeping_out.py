"""Locked rooms, the host's password, and other sites."""

import pytest

from tapete.server import limits
from tapete.server.access.addresses import Whereabouts
from tests.server.house import ROOMS, House, refused

pytestmark = pytest.mark.anyio

PUBLIC = Whereabouts(public_url="https://cartas.test")


def cookie_from(answer):
    return {"Cookie": answer.raise_for_status().headers["set-cookie"].partition(";")[0]}


async def test_a_locked_room_lets_nobody_new_join_or_watch(house):
    marta, abuela = await house.start("gin_rummy", people=2)
    stranger = marta.spectator()
    async with stranger.stream() as stream:
        await marta.do("PATCH", "/setup", locked=True)
        await stream.events()
        await abuela.do("POST", "/phrases", phrase="oops")
        await marta.do("POST", "/ending")
        states = [state for _, state in await stream.events()]
    for state in [*states, await stranger.state(), await stranger.state(watch=1)]:
        assert (state["shut_out"], state["view"], state["table"]) == (True, None, None)
        assert state["remarks"] == []
    assert refused(await stranger.post("/players", name="Leo")) == (403, "locked")
    assert refused(await stranger.post("/screens")) == (403, "locked")
    for path in ("/log?until=9", "/replay", "/replay/frames?match=2&page=0"):
        assert refused(await stranger.ask("GET", path)) == (403, "locked")
    assert (await abuela.state(watch=1))["view"]["seat"] is None
    await abuela.do("PATCH", "/setup", locked=False)
    await marta.invite("Leo")


async def test_those_who_belong_get_back_into_a_locked_room(house):
    marta, _ = await house.start("gin_rummy", people=2)
    outside = marta.spectator()
    television = cookie_from(await outside.post("/screens?watch=1"))
    await marta.do("PATCH", "/setup", locked=True)
    tablet = cookie_from(await outside.post("/claims", person=1, code="314159"))
    async with House(house.store) as restarted:
        outside = outside.at(restarted)
        assert (await outside.ask("GET", "?watch=1", television)).json()["view"]["hand"] == []
        assert (await outside.ask("GET", "", tablet)).json()["seat"] == 1


async def test_the_last_to_leave_unlocks_the_room(house):
    (marta,) = await house.open_room()
    await marta.do("PATCH", "/setup", locked=True)
    await marta.ask("DELETE", "/players/0")
    await marta.invite("Leo")


async def test_a_password_is_needed_to_open_a_room_or_a_sheet_but_not_to_join():
    room, sheet = {"name": "Marta"}, {"game": "gin_rummy", "names": ["Ana", "Leo"]}
    ways = {ROOMS: room, "/api/v1/sheets": sheet, "/api/real-deck/imports": {}}
    async with House(password="caña") as house, House(password="caña") as another:
        for path, body in ways.items():
            for headers in ({}, {"Cookie": "tapete-pass=ca"}):
                answer = await house.http.post(path, json=body, headers=headers)
                assert refused(answer) == (403, "password_needed")
        code = (await house.http.post(ROOMS, json=room | {"password": "caña"})).json()["code"]
        assert (await house.http.post(f"{ROOMS}/{code}/players", json={"name": "Leo"})).is_success
        given = cookie_from(
            await house.http.post("/api/password", json={"password": "can\u0303a "})
        )
        assert (await another.http.post("/api/v1/sheets", json=sheet, headers=given)).is_success


async def test_guessing_the_password_is_slow():
    async with House(password="caña") as house:

        async def attempt(password):
            return await house.http.post(ROOMS, json={"name": "Leo", "password": password})

        for guess in range(limits.WRONG_PASSWORDS.burst):
            assert refused(await attempt(str(guess))) == (403, "wrong_password")
        assert refused(await attempt("caña")) == (429, "too_many_tries")
        await house.clock.advance(12_000)
        assert (await attempt("caña")).is_success


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({}, True),
        ({"Origin": "http://tapete.test"}, True),
        ({"Origin": "https://cartas.test"}, True),
        ({"Origin": "https://tunnel.test", "Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "http://tapete.test:81"}, False),
        ({"Origin": "http://tapete.test.other.test"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "http://["}, False),
        ({"Sec-Fetch-Site": "same-site"}, False),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, False),
    ],
)
async def test_another_site_can_neither_write_nor_read(headers, allowed):
    async with House(whereabouts=PUBLIC) as house:
        (marta,) = await house.open_room()
        for method, path in (("POST", "/bots"), ("GET", "")):
            answer = await marta.ask(method, path, headers)
            assert answer.is_success if allowed else refused(answer) == (403, "other_site")
        assert await marta.seq() == allowed


async def test_another_site_may_link_to_a_room_but_not_submit_a_form_to_it(house):
    (marta,) = await house.open_room()
    following = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    page = await house.http.get(f"/r/{marta.code}", headers=following)
    policy = page.raise_for_status().headers["content-security-policy"]
    assert "default-src 'self';" in policy and "unsafe" not in policy
    assert refused(await marta.ask("POST", "/bots", following)) == (403, "other_site")


async def test_codes_are_longer_on_the_internet(house):
    async with House(whereabouts=PUBLIC) as public:
        assert [len((await each.open_room())[0].code) for each in (house, public)] == [4, 8]
