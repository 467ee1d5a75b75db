"""Choosing a game and getting into a room."""

import pytest
from playwright.sync_api import expect

import tapete
from tapete.games.durations import minutes_of
from tapete.server.access import addresses
from tests.home_network import HomeServer
from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser

GAMES = tapete.games()
PATIENTLY = {"timeout": 30_000}


@pytest.fixture
def networks(monkeypatch):
    found = ["192.168.1.40", "10.8.0.2"]
    monkeypatch.setattr(addresses, "lan_addresses", lambda: found)
    return found


@pytest.fixture
def at_home(tmp_path, networks, only_in_full):
    """Its tests wait for pages to look again."""
    server = HomeServer(tmp_path)
    yield server
    server.stop()


def answer(someone, *labels):
    for label in labels:
        someone.press(someone.page.locator(".party").get_by_role("button", name=label, exact=True))


def first_shelf(someone, within="#choosing"):
    tiles = someone.page.locator(f"{within} .shelf").first.locator("[data-game]")
    return set(tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.game)"))


def test_the_games_that_fit_come_first_and_all_can_be_searched(phone, server):
    marta = phone(server, SMALL_PHONE)
    marta.page.goto(marta.origin)
    for labels, people, minutes in ((["2", "10 min"], 2, 10), (["6+", "7", "20 min"], 7, 20)):
        answer(marta, *labels)
        seated = [game.id for game in GAMES.values() if people in game.players]
        assert first_shelf(marta) == {g for g in seated if minutes_of(g)[people - 1] <= minutes}
        assert marta.page.locator("[data-game]").count() == len(GAMES)
    answer(marta, "10", "Más")
    marta.page.reload()
    assert first_shelf(marta) == {"cheat"}
    assert marta.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    marta.press_button(f"Los {len(GAMES)} juegos")
    for typed, found in {
        "POQUER": {"holdem"},
        "hearts": {"hearts"},
        "la podrída": {"oh_hell"},
        "solitario": {"klondike", "pyramid"},
    }.items():
        marta.page.get_by_role("searchbox").fill(typed)
        assert first_shelf(marta, "dialog") == found
    marta.page.get_by_role("searchbox").fill("<b>mus")
    assert "Ningún juego se llama «<b>mus»" in marta.page.locator(".outcome").inner_text()


def test_playing_alone_is_two_taps_and_can_be_resumed(phone, server):
    leo = phone(server)
    leo.page.goto(leo.origin)
    answer(leo, "1")
    leo.press(leo.page.locator("[data-game=hearts]"))
    leo.page.wait_for_selector(".table")
    table = leo.page.url
    leo.page.goto(leo.origin)
    leo.press(leo.page.get_by_role("link", name="Seguir con Corazones"))
    leo.page.wait_for_selector(".table")
    assert (leo.page.url, leo.state()["seat"]) == (table, 0)


def test_a_deal_that_gets_no_answer_says_so_and_can_be_tried_again(phone, server):
    leo = phone(server, language="en")
    leo.page.goto(leo.origin)
    answer(leo, "1")
    leo.page.route("**/api/v1/rooms", lambda route: route.abort(), times=1)
    leo.press(leo.page.locator("[data-game=pyramid]"))
    expect(leo.page.locator("dialog .problem")).not_to_be_empty(**PATIENTLY)
    leo.press_button("Play now")
    leo.page.wait_for_selector(".table")


def test_who_scanned_early_is_shown_the_room_and_gives_only_a_name(phone, at_home):
    abuela, marta = phone(at_home, SMALL_PHONE), phone(at_home)
    abuela.page.goto(abuela.origin)
    marta.open_room("hearts", "Marta")
    abuela.press(abuela.page.get_by_role("link", name="Entrar en la sala de Marta"))
    expect(abuela.page.locator("input:visible")).to_have_count(1, **PATIENTLY)
    abuela.give_name("Abuela")
    expect(marta.page.locator(".lobby")).to_contain_text("Abuela", **PATIENTLY)


def test_the_hosts_invitation_follows_the_network_and_offers_the_others(phone, at_home, networks):
    at_home.reached_as = "localhost"
    laptop = phone(at_home, DESKTOP)
    laptop.page.goto(f"{laptop.origin}/#key={at_home.keys.issue()}")
    laptop.page.get_by_role("link", name="Salas guardadas").wait_for()
    assert "key" not in laptop.page.url
    link = laptop.open_room("hearts", "Marta")
    assert link.startswith(f"http://192.168.1.40:{at_home.port}/r/")

    networks[0] = "192.168.0.7"
    moved = link.replace("192.168.1.40", "192.168.0.7")
    laptop.page.get_by_role("img", name=f"Código QR de {moved}").wait_for()
    laptop.press_button("¿No pueden entrar?")
    other = link.replace("192.168.1.40", "10.8.0.2")
    laptop.page.get_by_role("img", name=f"Código QR de {other}").wait_for()
    networks.clear()
    expect(laptop.page.locator(".trouble")).to_contain_text("solo este equipo", **PATIENTLY)


def test_opening_the_hosts_link_spends_nothing_until_a_tap(phone, at_home):
    preview, host = phone(at_home), phone(at_home)
    link = f"{host.origin}/host#key={at_home.keys.issue()}"
    for each in (preview, host):
        each.page.goto(link)
    host.press_button("Entrar como anfitrión")
    host.page.get_by_role("heading", name="Salas guardadas").wait_for()
    preview.press_button("Entrar como anfitrión")
    expect(preview.page.locator(".problem")).to_contain_text("ya se usó", **PATIENTLY)


def test_the_invitation_is_at_hand_during_a_match(phone, at_home):
    at_home.reached_as = "localhost"
    marta = phone(at_home)
    link = marta.open_room("hearts", "Marta")
    marta.press(marta.page.locator(".deal .primary"))
    marta.press(marta.page.locator(".table .bar button").first)
    marta.page.get_by_role("img", name=f"Código QR de {link}").wait_for()
    expect(marta.page.locator(".invite .address")).to_contain_text("192.168.1.40")
    expect(marta.page.locator(".invite .code")).to_have_text(link.rpartition("/")[2])
