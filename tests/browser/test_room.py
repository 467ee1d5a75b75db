"""The home page, the way in and the lobby."""

import pytest

from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>**[Qs]**"


def test_the_language_follows_the_browser_and_can_be_switched(server, phone):
    leo = phone(server, language="en-GB")
    leo.page.goto(leo.origin)
    assert leo.page.locator("h1").inner_text() == "What shall we play?"
    leo.press(leo.page.get_by_role("link", name="Español"))
    leo.page.get_by_text("¿A qué jugamos?").last.wait_for()
    leo.open_room("hearts", "Leo")
    leo.sees("Reglas de la casa")
    leo.press(leo.page.get_by_role("link", name="English"))
    leo.sees("The match ends at")


def test_a_typed_code_leads_in_and_a_wrong_one_is_explained(server, phone):
    marta, leo = phone(server), phone(server, SMALL_PHONE)
    code = marta.open_room("cabo", "Marta").rpartition("/")[2]
    leo.page.goto(leo.origin)
    leo.press_button("Tengo un código")
    leo.page.fill("#code", "zzzz")
    leo.press_button("Entrar")
    assert "«ZZZZ»" in leo.page.get_by_role("alert").inner_text()
    leo.page.fill("#code", f" {code.lower()}")
    leo.press_button("Entrar")
    leo.give_name("marta")
    leo.sees("Ya hay alguien que se llama marta")
    leo.press_button("Soy otra persona")
    leo.give_name("Leo")
    marta.sees("Leo")
    leo.page.wait_for_selector(".lobby")
    leo.page.reload()
    leo.page.wait_for_selector(".lobby")
    assert marta.page.locator(".seats .avatar:not(.free)").count() == 2


def test_names_stay_text(server, phone):
    marta, leo = phone(server), phone(server, DESKTOP)
    leo.join(marta.open_room("casino", MARKUP), "Leo")
    leo.press_button("Repartir para 2")
    assert leo.page.locator(".rival b").inner_text() == MARKUP
    assert leo.page.locator("img").count() == 0


def test_seats_bots_and_house_rules_reach_everyone_and_the_match(server, phone):
    marta, leo = phone(server), phone(server, DESKTOP)
    leo.join(marta.open_room("cabo", "Marta"), "Leo")
    marta.press_button("Cambiar de juego")
    marta.press(marta.page.locator("dialog [data-game=hearts]"))
    leo.page.get_by_role("heading", name="Corazones").wait_for()
    for bot in ("Canela", "Trufa"):
        leo.press_button("Añadir bot")
        marta.page.get_by_text(bot, exact=True).wait_for()
    marta.press_button("Quitar a Trufa")
    leo.sees("3 de 5")
    marta.page.get_by_label("Nivel de Canela").select_option(label="Fácil")
    marta.press(marta.page.get_by_role("switch", name="resta 10 puntos"))
    leo.page.get_by_role("switch", name="resta 10 puntos", checked=True).wait_for()
    leo.press_button("Repartir para 3")
    marta.page.wait_for_selector(".table")
    state = marta.state()
    assert state["view"]["options"]["jack_of_diamonds"]
    assert [player["level"] for player in state["table"]["players"]] == [None, None, "easy"]
    marta.press_button("Cómo se juega")
    marta.page.get_by_role("heading", name="Objetivo").wait_for()
    assert marta.page.locator("dialog .pictured .card svg").count() == 4


def test_the_invitation_is_copied_on_plain_http(server, phone):
    marta = phone(server, DESKTOP)
    link = marta.open_room("hearts", "Marta")
    assert marta.page.evaluate("navigator.clipboard") is None
    marta.press_button("Copiar la invitación")
    marta.sees("Invitación copiada")
    marta.page.goto(marta.origin)
    marta.press_button("Tengo un código")
    marta.page.evaluate("code.removeAttribute('maxlength')")
    marta.page.keyboard.press("ControlOrMeta+v")
    assert marta.page.input_value("#code").endswith(link)
