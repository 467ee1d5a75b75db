"""Each stated limit: real use stays under it, and past it comes a clear refusal."""

import asyncio
import re
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import pytest

from tapete.server import limits
from tapete.server.access import allowances
from tapete.server.access.gate import _household
from tapete.server.limits import Rate
from tests.server.house import ROOMS, Guest, House, refused

pytestmark = pytest.mark.anyio

JSON = {"Content-Type": "application/json"}


def visitor_from(house, address):
    transport = httpx.ASGITransport(house.app, client=(address, 4000))
    return httpx.AsyncClient(transport=transport, base_url="http://tapete.test", trust_env=False)


async def guess_codes(http, count):
    return [await http.get(f"{ROOMS}/X{'A' * (n % 9)}{'E' * (n // 9)}") for n in range(count)]


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    stated = {int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", page)}
    for name, limit in vars(limits).items():
        if name.isupper():
            figures = limit if isinstance(limit, Rate) else [limit]
            assert {n // 1024 if name.startswith("LARGEST") else n for n in figures} <= stated, name


async def test_a_club_behind_one_address_opens_and_joins_a_hundred_rooms_in_a_minute(house):
    for _ in range(100):
        assert len(await house.open_room(people=2)) == 2


async def test_too_many_new_rooms_and_sheets_are_refused_for_a_while(monkeypatch):
    monkeypatch.setattr(limits, "NEW_ROOMS", Rate(2, 6))
    sheet = {"game": "gin_rummy", "names": ["Ana", "Leo"]}
    async with House() as house:
        await house.open_room()
        (await house.http.post("/api/v1/sheets", json=sheet)).raise_for_status()
        answer = await house.http.post(ROOMS, json={"name": "Leo"})
        assert (refused(answer), answer.headers["Retry-After"]) == ((429, "too_many_rooms"), "10")
        assert refused(await house.http.post("/api/v1/sheets", json=sheet))[0] == 429
        assert (await visitor_from(house, "10.0.0.9").post(ROOMS, json={"name": "Leo"})).is_success
        await house.clock.advance(10_000)
        await house.open_room()


async def test_one_who_floods_slows_nobody_else_at_their_address(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_OF_A_PERSON", Rate(5, 60))
    monkeypatch.setattr(limits, "REQUESTS_OF_STRANGERS", Rate(10, 60))
    async with House() as house:
        marta, abuela = await house.open_room(people=2)
        await abuela.state()
        invented = [Guest(house, marta.code, f"token-{n}") for n in range(12)]
        for flood in ([marta] * 8, invented):
            assert refused([await each.ask("GET") for each in flood][-1]) == (429, "too_fast")
        await abuela.state()
        await house.clock.advance(1000)
        await marta.state()


async def test_guessing_room_codes_is_slow_and_a_right_guess_looks_like_a_wrong_one(house):
    (marta,) = await house.open_room()
    guesser, burst = visitor_from(house, "10.0.0.9"), limits.WRONG_ROOM_CODES.burst
    statuses = [each.status_code for each in await guess_codes(guesser, burst + 1)]
    assert statuses == [404] * burst + [429]
    for path in (f"{ROOMS}/%s", "/api/v1/sheets/%s", "/r/%s", "/r/%s/qr.svg", "/r/%s/sheet.csv"):
        right, wrong = [await guesser.get(path % code) for code in (marta.code, "NADA")]
        assert (right.status_code, right.text) == (429, wrong.text)
    await house.clock.advance(12_000)
    assert (await guesser.get(f"{ROOMS}/{marta.code}")).is_success


async def test_guesses_sent_all_at_once_count_too(house):
    guesses = [house.http.get(f"/r/X{'A' * (n % 9)}{'E' * (n // 9)}") for n in range(30)]
    statuses = [each.status_code for each in await asyncio.gather(*guesses)]
    assert statuses.count(404) == limits.WRONG_ROOM_CODES.burst


async def test_a_guesser_does_not_lock_out_the_family_at_their_address(house):
    (marta,) = await house.open_room()
    cousin = visitor_from(house, "10.0.0.9")
    elsewhere = (await cousin.post(ROOMS, json={"name": "Leo"})).json()
    assert (await guess_codes(house.http, 30))[-1].status_code == 429
    await marta.invite("Abuela")
    await Guest(house, **elsewhere).state()
    device = {"Cookie": f"tapete-device={cousin.cookies['tapete-device']}"}
    other = (await cousin.post(ROOMS, json={"name": "Leo"})).json()["code"]
    assert (await house.http.get(f"/r/{other}")).status_code == 429
    assert (await house.http.get(f"/r/{other}", headers=device)).status_code == 200


def test_a_households_many_ipv6_addresses_count_as_one():
    assert _household("2001:db8:0:1::7") == _household("2001:db8:0:1:ffff::9")
    assert _household("2001:db8:0:1::7") != _household("2001:db8:0:2::7")
    assert _household("::ffff:10.0.0.9") == "10.0.0.9" != _household("::ffff:10.0.0.8")


def test_no_flood_of_addresses_fills_the_memory(monkeypatch):
    monkeypatch.setattr(allowances, "MOST_REMEMBERED", 2)
    latest = allowances.Latest()
    for key in "abac":
        latest.put(key, 1)
    assert [latest.get(key) for key in "abc"] == [1, None, 1]


async def test_seat_claims_cannot_be_used_to_pester_a_table(house):
    (marta,) = await house.open_room()
    claims = range(limits.SEAT_CLAIMS.burst + 1)
    answers = [await marta.spectator().post("/claims", person=0) for _ in claims]
    assert answers[-2].is_success
    assert refused(answers[-1]) == (429, "too_many_tries")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('{"name": "Leo", "x": ' + "[" * 16 + "]" * 16 + "}", (422, "too_deep")),
        ("[" * 16_000, (422, "too_deep")),
        ('"' + '\\"' * 8000 + "[" * 20, (422, "not_json")),
        ('{"name": "' + "a" * limits.LARGEST_BODY + '"}', (413, "too_large")),
    ],
    ids=["nested", "endless", "brackets in an endless string", "long"],
)
async def test_a_body_too_large_or_too_deep_is_refused(house, body, expected):
    assert refused(await house.http.post(ROOMS, content=body, headers=JSON)) == expected


async def test_brackets_in_a_name_are_not_nesting(house):
    assert (await house.http.post(ROOMS, json={"name": '"' + "[" * 19})).is_success


async def test_spectators_are_limited_and_a_persons_newest_stream_replaces_their_oldest(
    house, monkeypatch
):
    monkeypatch.setattr(limits, "MOST_SPECTATORS", 2)
    monkeypatch.setattr(limits, "MOST_STREAMS_OF_A_PERSON", 2)
    (marta,) = await house.open_room()
    async with AsyncExitStack() as streams:
        for _ in range(2):
            await streams.enter_async_context(marta.spectator().stream())
        assert refused(await marta.spectator().ask("GET", "/events"))[1] == "too_many_spectators"
        hers = [await streams.enter_async_context(marta.stream()) for _ in range(3)]
        assert [stream.task.done() for stream in hers] == [True, False, False]
        monkeypatch.setattr(limits, "MOST_STREAMS_FROM_AN_ADDRESS", 0)
    assert house.app.state.gate.streams == 0
    assert refused(await marta.ask("GET", "/events")) == (429, "too_many_streams")


async def test_a_full_server_unloads_an_idle_room_or_says_that_it_is_full(house, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LIVE_ROOMS", 2)
    (busy,), (idle,), (late,) = [await house.open_room() for _ in range(3)]
    async with busy.stream() as stream:
        await idle.spectator().state()
        assert refused(await late.ask("GET")) == (503, "server_full")
        await house.clock.advance(3000)
        await late.state()
        assert {room.code for room in house.rooms.live()} == {busy.code, late.code}
        assert not stream.task.done()


async def test_those_who_leave_leave_nothing_in_the_memory(house):
    (marta,) = await house.open_room()
    guest = await marta.invite("Leo")
    async with guest.stream():
        await guest.ask("DELETE", "/players/1")
    (room,) = house.rooms.live()
    assert 1 not in {*room.pushed, *room.answers, *room.presence._signs}
