"""Open rooms, unfinished games, and what only the host may see."""

import json
import re
from unittest import mock

import httpx
import pytest
import segno

import tapete
from tapete.server.access import addresses
from tapete.server.access.addresses import Whereabouts
from tapete.server.access.devices import DEVICE_COOKIE, host_keys
from tapete.server.routes import home
from tapete.server.storage.store import Stored
from tests.server.house import ROOMS, House

pytestmark = pytest.mark.anyio

LAN, VPN, PHONE = "192.168.1.40", "10.8.0.2", "192.168.1.23"


@pytest.fixture
def networks(monkeypatch):
    found = [LAN, VPN]
    monkeypatch.setattr(addresses, "lan_addresses", lambda: found)
    return found


@pytest.fixture
async def house(seeded, networks):
    async with House(whereabouts=Whereabouts("0.0.0.0", 8052)) as opened:
        yield opened


def browser(house, client=PHONE, at=f"{LAN}:8052", headers=None, app=None):
    """It keeps cookies. No socket is opened: the addresses are only what the app is told."""
    transport = httpx.ASGITransport(app or house.app, client=(client, 50000))
    return httpx.AsyncClient(transport=transport, base_url=f"http://{at}", headers=headers)


async def hosts_browser(house, **how):
    laptop = browser(house, "127.0.0.1", "localhost:8052", **how)
    key = host_keys(house.app).issue()
    (await laptop.post("/api/host", json={"key": key})).raise_for_status()
    return laptop


async def offered(visitor, kind):
    """The codes on the home page, which the page's later requests must agree with."""
    page = (await visitor.get("/")).text
    rooms = json.loads(re.search(r'id="rooms">(.*?)</script>', page)[1])[kind]
    assert (await visitor.get(f"/home/{kind}")).json() == rooms
    return rooms and [room["code"] for room in rooms]


async def opened(visitor, name="Marta", **body):
    return (await visitor.post(ROOMS, json={"name": name, **body})).json()["code"]


VISITORS = [
    (PHONE, f"{LAN}:8052", {}, True),
    (f"::ffff:{PHONE}", f"{LAN}:8052", {}, True),
    ("fd00::7", "[fd00::1]:8052", {}, True),
    (PHONE, "laptop.local:8052", {}, True),
    (PHONE, "rebound.test:8052", {}, False),
    (PHONE, f"{LAN}.rebound.test:8052", {}, False),
    (PHONE, "203.0.113.9:8052", {}, False),
    (PHONE, f"{LAN}:8080", {}, False),
    ("203.0.113.9", f"{LAN}:8052", {}, False),
    ("127.0.0.1", "localhost:8052", {}, False),
    ("::ffff:127.0.0.1", f"{LAN}:8052", {}, False),
    (LAN, f"{LAN}:8052", {}, False),
    (PHONE, f"{LAN}:8052", {"X-Forwarded-For": PHONE}, False),
    (PHONE, f"{LAN}:8052", {"Forwarded": f"for={PHONE}"}, False),
    (PHONE, f"{LAN}:8052", {"X-Real-IP": PHONE}, False),
    (PHONE, f"{LAN}:8052", {"Via": "1.1 proxy"}, False),
    (PHONE, f"{LAN}:8052", {"Host": f"{LAN}:port"}, False),
    (PHONE, f"{LAN}:8052", {"Host": "re{bound}.test:8052"}, False),
]


async def test_open_rooms_are_listed_only_on_the_home_network(house):
    (marta,) = await house.open_room()
    await marta.state()
    for *how, listed in VISITORS:
        assert await offered(browser(house, *how), "open") == ([marta.code] if listed else None), (
            how
        )


async def test_a_proxy_that_adds_no_header_is_known_by_its_protocol(house):
    async def through_nginx(scope, receive, send):
        await house.app(scope | {"http_version": "1.0"}, receive, send)

    assert await offered(browser(house, app=through_nginx), "open") is None


async def test_a_public_server_lists_no_open_room():
    async with House(whereabouts=Whereabouts("0.0.0.0", 8052, "https://cartas.test")) as house:
        assert await offered(browser(house), "open") is None
        assert await offered(await hosts_browser(house), "open") is None


async def test_lobbies_come_first_and_solitaires_and_empty_rooms_not_at_all(house):
    (playing,) = await house.sit_at(tapete.new("hearts", seed=1), 1, "DADO")
    (alone,) = await house.sit_at(tapete.new("klondike", seed=1), 1, "SOLO")
    (waiting,) = await house.open_room()
    for guest in (playing, alone, waiting):
        await guest.state()
    assert await offered(await hosts_browser(house), "open") == [waiting.code, "DADO"]
    await house.clock.advance(20_000)
    await waiting.spectator().state()
    assert await offered(browser(house), "open") == []


async def test_a_name_stays_text_on_the_home_page_and_the_hosts(house):
    phone = browser(house)
    code = await opened(phone, "</script><b>", deal=True)
    assert await offered(phone, "unfinished") == [code]
    assert "</script><b>" not in (await (await hosts_browser(house)).get("/host")).text


async def test_a_browser_is_offered_its_own_unfinished_games_after_a_restart(house):
    phone, other = browser(house), browser(house)
    await opened(phone)
    ended = await opened(phone, deal=True)
    (await phone.delete(f"{ROOMS}/{ended}/match")).raise_for_status()
    code = await opened(phone, game="pyramid", deal=True)
    theirs = await opened(other, deal=True)
    async with House(house.store) as restarted:
        assert await offered(browser(restarted), "unfinished") == []
        for before, codes in ((phone, [code]), (other, [theirs])):
            again = browser(restarted)
            again.cookies = before.cookies
            assert await offered(again, "unfinished") == codes
        assert restarted.rooms.live() == []


async def test_a_match_that_was_played_out_is_not_unfinished(house):
    match = tapete.new("pyramid", seed=1)
    tapete.run(match, [tapete.bot(seed=1)])
    await house.sit_at(match, code="LUNA")
    await house.sit_at(tapete.new("pyramid", seed=1), code="DADO")
    phone = browser(house)
    for code in ("LUNA", "DADO"):
        (await phone.post(f"{ROOMS}/{code}/players", json={"name": "Leo"})).raise_for_status()
    assert await offered(phone, "unfinished") == ["DADO"]


async def test_a_strange_cookie_is_replaced(house):
    phone = browser(house, headers={"Cookie": f'{DEVICE_COOKIE}="a b"'})
    answer = await phone.post(ROOMS, json={"name": "Marta"})
    assert re.fullmatch("[0-9a-f]{32}", answer.cookies[DEVICE_COOKIE])


async def test_the_home_page_outlives_the_store(house):
    phone = browser(house)
    await opened(phone, deal=True)
    house.store.down = True
    assert await offered(phone, "unfinished") == []


async def test_the_hosts_key_works_once_and_loopback_is_not_enough(house):
    code = await opened(browser(house))
    key = host_keys(house.app).issue()
    first, second = (browser(house, "127.0.0.1", "localhost:8052") for _ in range(2))
    assert code not in (await first.get(f"/host#key={key}")).text
    assert (await first.post("/api/host", json={"key": key})).status_code == 204
    assert code in (await first.get("/host")).text
    for spent in (key, "", "ñ"):
        refused = await second.post("/api/host", json={"key": spent})
        assert (refused.status_code, refused.json()["key"]) == (404, "page.host.key_spent")
    assert code not in (await second.get("/host")).text


async def test_next_week_the_host_finds_every_room_at_the_new_address(house, networks, monkeypatch):
    monkeypatch.setattr(home, "ROOMS_ON_A_PAGE", 2)
    make_qr = mock.Mock(wraps=segno.make_qr)
    monkeypatch.setattr(segno, "make_qr", make_qr)
    codes = {await opened(browser(house), deal=deal) for deal in (True, False)}
    await house.store.create(Stored("ROTO", 0, "{"))
    networks[:] = ["192.168.0.7"]
    async with House(house.store, Whereabouts("0.0.0.0", 8052)) as restarted:
        laptop = await hosts_browser(restarted)
        first = (await laptop.get("/host")).text
        last = (await laptop.get(re.search(r'"(/host\?skip=\d+)"', first)[1])).text
        assert "skip=" not in last
        for picture in re.findall(r'src="(/r/\w+/qr.svg)"', first + last):
            (await laptop.get(picture)).raise_for_status()
        assert restarted.rooms.live() == []
    drawn = sorted(call.args[0] for call in make_qr.mock_calls)
    assert drawn == sorted(f"http://192.168.0.7:8052/r/{code}" for code in {*codes, "ROTO"})


async def test_only_the_host_learns_of_other_addresses(house, monkeypatch):
    make_qr = mock.Mock(wraps=segno.make_qr)
    monkeypatch.setattr(segno, "make_qr", make_qr)
    lan, vpn = f"http://{LAN}:8052", f"http://{VPN}:8052"
    laptop, phone = await hosts_browser(house), browser(house)
    code = await opened(phone)
    for visitor, others in ((laptop, [vpn]), (phone, None)):
        told = (await visitor.get("/addresses")).json()
        assert told == {"origin": lan, "reach": "network", "others": others}
    for visitor, at, drawn in ((laptop, vpn, vpn), (phone, vpn, lan), (laptop, "http://x", lan)):
        await visitor.get(f"/r/{code}/qr.svg", params={"at": at})
        assert make_qr.call_args.args == (f"{drawn}/r/{code}",)
