"""The host's password, a locked room, odd names, and a server that goes back to a backup."""

import pytest

import tapete
from benchmarks.crowd import servers
from tapete.server.storage.backups import back_up, restore
from tapete.server.storage.databases import sqlite_in
from tests.browser.test_accessibility import findings
from tests.hosts import saved_room

pytestmark = pytest.mark.browser


def test_the_password_is_asked_for_once_and_what_was_typed_is_kept(phone, tmp_path):
    with servers.tapete("--data", tmp_path, "--password", "caña") as server:
        marta = phone(server)
        marta.page.goto(marta.origin)
        marta.press(marta.page.locator("[data-game=hearts]"))
        marta.give_name("Marta")
        marta.page.get_by_label("Contraseña", exact=True).fill("cana")
        marta.press_button("Continuar")
        marta.sees("Esa no es la contraseña")
        assert not (found := findings(marta)), found
        marta.page.get_by_label("Contraseña", exact=True).fill("caña")
        marta.press_button("Continuar")
        marta.page.wait_for_selector(".lobby")
        assert marta.state()["lobby"]["opened_by"] == "Marta"
        marta.open_room("spades", "Marta")


def test_a_locked_room_turns_strangers_away_and_keeps_its_television(server, phone, seated):
    (marta,) = seated(tapete.new("hearts", 4, seed=1))
    television, stranger = phone(server), phone(server)
    with television.page.expect_response("**/screens*"):
        television.page.goto(f"{marta.page.url}/screen")
    marta.menu("Ajustes de la mesa")
    marta.press(marta.page.get_by_role("switch", name="Cerrar la sala"))
    stranger.page.goto(marta.page.url)
    stranger.sees("La sala está cerrada")
    assert not stranger.page.locator("#name").is_visible()
    television.page.reload()
    television.page.wait_for_selector(".table .seat")
    marta.press(marta.page.get_by_role("switch", name="Cerrar la sala"))
    stranger.give_name("Eva")
    stranger.page.wait_for_selector(".table")


def test_an_open_page_follows_its_server_back_to_a_backup(
    own_server, phone, tmp_path, only_in_full
):
    server, url = own_server(), sqlite_in(tmp_path)
    code, (token,) = saved_room(tmp_path, tapete.new("klondike", seed=1))
    back_up(url, tmp_path / "backup")
    marta = phone(server).sit(code, token)
    marta.press(marta.page.locator("[data-in=stock]").last)
    marta.page.wait_for_selector("[data-in=waste]")
    server.kill()
    restore(tmp_path / "backup", url, tmp_path)
    server.start()
    marta.page.wait_for_selector("[data-in=waste]", state="detached")
    assert marta.settled_state()["seq"] == 0


def test_a_name_from_right_to_left_is_kept_apart_from_its_sentence(server, phone):
    link = phone(server).open_room("hearts", "שרה")
    guest = phone(server)
    guest.page.goto(link)
    guest.page.wait_for_selector(".hero p")
    assert guest.page.locator(".hero p").text_content() == "Sala de \u2068שרה\u2069"
