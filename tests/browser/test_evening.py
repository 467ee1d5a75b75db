"""A family's evening in one room, with all that goes wrong at one."""

import time

import pytest

from tests.browser.playing import choose, is_over, play_until, take_a_turn
from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser

NAP_SECONDS = 120


def change_game(phone, game):
    phone.press_button("Cambiar de juego")
    phone.page.wait_for_selector("[data-sheet=games]")
    phone.press(phone.page.locator(f"dialog [data-game={game}]"))


def dealt(phones, title):
    """Whoever was still reading the last match's scores puts them away."""
    for each in phones:
        each.page.locator(".table h1", has_text=title).wait_for()
        if each.sheet() == "last-scores":
            each.press(each.page.locator("dialog .primary"))


def names_at(state):
    return [player["name"] for player in state["table"]["players"]]


def test_an_evening(own_server, phone, wifi, only_in_full):
    server = own_server(speed=8, deal=5)
    bad_wifi = wifi(server)
    marta, leo, nico = phone(server), phone(server, SMALL_PHONE), phone(server, language="en")
    abuela, television = phone(bad_wifi, SMALL_PHONE), phone(server, DESKTOP)

    link = marta.open_room("oh_hell", "Marta")
    code = link.rpartition("/")[2]
    television.page.goto(f"{link}/screen")
    abuela.join(f"{abuela.origin}/r/{code}", "Abuela")
    leo.join(link, "Leo")
    television.sees("Leo")
    marta.press_button("Añadir bot")
    choose(marta, "La mano más larga", "3 cartas")
    leo.sees("3 cartas")
    leo.press_button("Repartir para 4")
    dealt([marta, abuela, leo], "Oh Hell")

    # Nico arrives late, and takes over from the bot.
    play_until([marta, abuela, leo], server, lambda view: view["rounds"] == 1)
    nico.join(link, "Nico")
    nico.press_button("Take over from a bot")
    nico.press_button("Play in place of Canela")
    nico.page.wait_for_selector(".hand")
    first = play_until([marta, abuela, leo, nico], server, is_over)
    assert names_at(first) == ["Marta", "Abuela", "Leo", "Nico"]
    television.page.wait_for_selector(".shared-results")

    # In the second game, Abuela's phone goes to sleep.
    leo.page.wait_for_selector("[data-sheet=end]")
    change_game(leo, "hearts")
    choose(leo, "La partida termina en", "150 puntos")
    leo.press_button("Repartir para 4")
    dealt([marta, abuela, leo], "Corazones")
    dealt([nico], "Hearts")
    everyone = [marta, abuela, leo, nico]
    play_until(everyone, server, lambda view: view["variables"]["tricks_played"] >= 2)
    abuela.set_asleep(True)
    bad_wifi.stall()
    wakes_at = time.monotonic() + NAP_SECONDS
    awake = [marta, leo, nico]
    play_until(awake, server, lambda view: view["waiting"] == [1])
    leo.sees("Que un bot juegue por Abuela")
    leo.press_button("Que un bot juegue por Abuela")
    play_until(awake, server, lambda view: view["variables"]["tricks_played"] >= 6)

    # Marta, who opened the room, goes home. Then the laptop restarts.
    marta.menu("Tu nombre y tu asiento", "Salir de la sala", "Salir de la sala")
    marta.page.wait_for_selector(".home")
    awake = [leo, nico]
    before = play_until([nico], server, lambda view: view["waiting"] == [2])
    hand = leo.settled_state()["view"]["hand"]
    server.kill()
    leo.sees("Reconectando…")
    server.start()
    leo.page.wait_for_selector(".status.yours:not(.problem)")
    assert sorted(leo.hand()) == sorted(hand)
    assert names_at(before) == ["Canela", "Abuela", "Leo", "Nico"]
    played = play_until(awake, server, lambda view: view["rounds"] >= 1)
    while time.monotonic() < wakes_at:
        leo.page.wait_for_timeout(500)

    bad_wifi.resume()
    abuela.set_asleep(False)
    abuela.page.wait_for_selector("[data-sheet=round]")
    take_a_turn(abuela, server, "normal")
    abuela.press_button("Recuperar mi asiento")
    leo.sees("Volvió Abuela")
    three = [abuela, leo, nico]
    play_until(three, server, lambda view: view["variables"]["tricks_played"] >= 1)
    abuela.menu("Terminar la partida", "Sí, terminar")
    nico.page.wait_for_selector("[data-sheet=end]")
    second = nico.state()
    assert second["view"]["scores"] == played["view"]["scores"]

    # The third game, to its end.
    change_game(abuela, "flip7")
    choose(abuela, "La partida termina en", "100 puntos")
    abuela.press_button("Repartir para 4")
    dealt(three, "Flip 7")
    third = play_until(three, server, is_over)

    wins = [
        names_at(each)[seat] for each in (first, second, third) for seat in each["view"]["winners"]
    ]
    tally = {each["name"]: each["wins"] for each in third["lobby"]["tally"]}
    assert tally == {name: wins.count(name) for name in ("Canela", "Abuela", "Leo", "Nico")}
    assert third["lobby"]["matches"] == 3
    television.page.locator(".shared h1", has_text="Flip 7").wait_for()
    television.page.wait_for_selector(".shared-results")
    assert {each.page.url.rpartition("/")[2] for each in three} == {code}
