"""Matches played from the home page to their end, by tapping alone."""

import pytest

from tests.browser.playing import choose, is_over, play_until
from tests.phones import SMALL_PHONE

pytestmark = pytest.mark.browser


def add_bots(phone, count):
    for _ in range(count):
        with phone.page.expect_response("**/bots"):
            phone.press_button("Añadir bot")


def test_two_phones_meet_and_play_hearts_to_the_end_across_a_restart(own_server, phone):
    server = own_server(deal=3)
    marta, leo = phone(server), phone(server, SMALL_PHONE, "en")
    link = marta.open_room("hearts", "Marta")
    leo.join(link.lower(), "Leo")
    assert not leo.page.evaluate("isSecureContext")
    add_bots(marta, 2)
    target = 25
    choose(marta, "La partida termina en", f"{target} puntos")
    leo.press_button("Deal for 4")

    both = [marta, leo]
    marta.page.wait_for_selector(".table")
    play_until(both, server, lambda view: view["variables"]["tricks_played"] == 5)
    hands = [each.hand() for each in both if each.settled_state()]
    server.kill()
    marta.sees("Reconectando…")
    server.start()
    for each, hand in zip(both, hands, strict=True):
        each.page.wait_for_selector(".status:not(.problem)")
        assert each.hand() == hand

    view = play_until(both, server, is_over)["view"]
    assert max(view["scores"]) >= target
    winner = ["Marta", "Leo", "Canela", "Trufa"][view["winners"][0]]
    title = marta.page.locator("[data-sheet=end] #dialog-title").inner_text()
    assert title == ("¡Ganaste!" if winner == "Marta" else f"¡Gana {winner}!")
    totals = leo.page.locator("[data-sheet=end] .total b").all_inner_texts()
    assert totals == [str(score) for score in view["scores"]]

    leo.press_button("Play again")
    marta.sees("Mano 1 · el pase")
    assert (marta.sheet(), leo.sheet()) == ("last-scores", None)
    assert marta.page.url == link


# Good play makes a match of Cabo very long, so there the phone plays at random.
@pytest.mark.parametrize(
    ("game", "bots", "level"),
    [
        ("cabo", 2, "random"),
        ("casino", 1, "normal"),
        ("ratscrew", 1, "normal"),
        ("klondike", 0, "normal"),
    ],
)
def test_a_match_is_played_to_its_end(own_server, phone, only_in_full, game, bots, level):
    server = own_server(deal=2)
    marta = phone(server, SMALL_PHONE)
    marta.open_room(game, "Marta")
    add_bots(marta, bots)
    if game == "casino":
        choose(marta, "La partida termina en", "11 puntos")
    marta.press_button("Repartir")
    marta.page.wait_for_selector(".table")
    view = play_until([marta], server, is_over, level)["view"]
    assert view["winners"]
    marta.page.wait_for_selector("[data-sheet=end]")
