"""What the people in a room can do about each other, their seats and the match."""

import pytest

import tapete
from tests.browser.playing import OVERLAPS, stored_match
from tests.phones import DESKTOP, SMALL_PHONE
from tests.tables import truth, walk

pytestmark = pytest.mark.browser


def seats_of(phone):
    return phone.page.locator(".seats > ul").first.locator("b").all_inner_texts()


def test_people_pair_up_swap_rename_watch_and_leave(server, phone):
    marta, leo = phone(server, SMALL_PHONE), phone(server, DESKTOP)
    leo.join(marta.open_room("spades", "Marta"), "Leo")
    marta.page.get_by_label("Pareja de Marta").select_option(label="Leo")
    leo.sees("Marta y Leo contra Canela y Trufa")
    for label in ("Opciones de Leo", "Cambiar de asiento", "Cambiar con Trufa"):
        leo.press_button(label)
    marta.sees("Marta y Trufa contra Canela y Leo")
    leo.press_button("Opciones de Leo")
    leo.press_button("Cambiar el nombre")
    leo.page.keyboard.type("León\n")
    marta.sees("Canela y León")
    marta.press_button("Opciones de León")
    marta.press_button("Solo mirar")
    leo.sees("Miran")
    assert seats_of(leo) == ["Marta", "Canela", "Trufa"]
    for label in ("Opciones de León", "Salir de la sala", "Salir de la sala"):
        leo.press_button(label)
    leo.page.wait_for_selector(".home")
    marta.page.get_by_text("León").wait_for(state="detached")


def test_a_late_arrival_watches_and_then_takes_over_a_bot(server, seated, phone):
    match = tapete.new("oh_hell", 4, seed=1, dealer=3)
    [marta], leo = seated(match, people=1), phone(server, SMALL_PHONE)
    leo.join(marta.page.url, "Leo")
    marta.sees("Llegó Leo")
    assert leo.hand() == []
    leo.press_button("Jugar en lugar de un bot")
    leo.press_button("Jugar en lugar de Trufa")
    marta.sees("Leo toma el asiento de Trufa")
    leo.page.wait_for_selector(".hand .card")
    assert sorted(leo.hand()) == sorted(truth(match)["hand:2"])


def test_a_shared_phone_covers_the_cards_while_it_changes_hands(server, phone):
    marta = phone(server, SMALL_PHONE)
    code = marta.open_room("gin_rummy", "Marta").rpartition("/")[2]
    marta.press_button("Añadir a alguien sin teléfono")
    marta.page.keyboard.type("Leo\n")
    marta.sees("Con el teléfono de Marta")
    marta.press_button("Repartir para 2")
    for _ in range(2):
        marta.page.wait_for_selector(".curtain")
        match = stored_match(server, code)[1]
        (seat,) = match.waiting
        assert marta.page.locator(".card").count() == 0
        marta.press_button(f"Soy {['Marta', 'Leo'][seat]}")
        marta.page.wait_for_selector(".hand")
        assert sorted(marta.hand()) == sorted(truth(match)[f"hand:{seat}"])
        marta.make("pass")
    marta.page.reload()
    marta.page.wait_for_selector(".curtain")


def test_a_phrase_covers_neither_the_hand_nor_the_buttons(seated):
    marta, abuela = seated(tapete.new("cheat", 3, seed=1), 2, size=SMALL_PHONE)
    marta.press_button("Decir una frase")
    assert marta.page.locator(".phrases button").count() == 8
    assert not marta.page.evaluate(OVERLAPS, [".phrases", ".own .card, .actions .btn"])
    marta.press_button("Un momento, ya vuelvo")
    abuela.sees("Marta: Un momento, ya vuelvo")
    assert not abuela.page.evaluate(OVERLAPS, [".news", ".own .card, .actions .btn, .status"])


def test_phrases_are_off_during_a_level_of_the_mind(seated):
    marta, abuela = seated(tapete.new("the_mind", 2, seed=1), 2)
    assert marta.page.get_by_label("Decir una frase").is_enabled()
    for each in (marta, abuela):
        each.make("ready")
    marta.page.wait_for_selector(".bar .chat:disabled")


def test_the_final_scores_stay_though_somebody_else_deals_again(seated):
    match = next(each for each in walk(tapete.new("hearts", 3, seed=1), 1) if each.rounds)
    marta, abuela = seated(match, 2)
    marta.menu("Terminar la partida", "Sí, terminar")
    abuela.sees("Victorias de hoy")
    marta.press_button("Jugar otra")
    marta.sees("Mano 1 · el pase")
    totals = abuela.page.locator("[data-sheet=last-scores] .total b")
    totals.first.wait_for()
    assert totals.all_inner_texts() == [str(score) for score in match.scores]
    abuela.press_button("Continuar")
    assert (abuela.sheet(), marta.sheet()) == (None, None)


def test_someone_who_has_folded_skips_to_the_next_hand(own_server, seated):
    match = tapete.new("holdem", 6, seed=1, dealer=3)
    [marta] = seated(match, people=1, on=own_server(speed=0.7))
    marta.make("fold")
    with marta.page.expect_response("**/skipping") as answer:
        marta.press_button("Adelantar")
    assert answer.value.ok
    marta.page.wait_for_selector("[data-sheet=round]", timeout=60_000)


def test_a_timed_turn_counts_down_on_the_status_line(own_server, seated):
    [marta] = seated(tapete.new("oh_hell", 3, seed=1, dealer=2), on=own_server(speed=0.002))
    assert marta.page.locator(".turn-time").count() == 0
    marta.menu("Ajustes de la mesa")
    marta.page.get_by_label("Tiempo por turno").select_option(label="60 segundos")
    marta.page.wait_for_function("() => document.querySelector('.turn-time')?.textContent < 59")


def test_a_guest_bot_is_shown_as_one_and_nobody_is_offered_its_seat(server, phone):
    marta, leo = phone(server, SMALL_PHONE), phone(server)
    link = marta.open_room("gin_rummy", "Marta")
    with server.client() as client:
        path = f"/api/v1/rooms/{link.rpartition('/')[2]}/programs"
        client.post(path, json={"name": "Robo"}).raise_for_status()
    marta.sees("Bot invitado")
    assert marta.page.locator(".seats li", has_text="Robo").locator(".avatar.bot").count() == 1
    leo.page.goto(link)
    leo.sees("Soy Marta")
    assert leo.page.get_by_text("Soy Robo").count() == 0
    marta.press_button("Repartir")
    marta.page.locator(".mat .seat", has_text="Robo").locator(".avatar.bot").wait_for()
