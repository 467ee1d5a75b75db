"""The referee, through its page."""

import pytest
from playwright.sync_api import expect

from tests.phones import SMALL_PHONE

pytestmark = pytest.mark.browser


def pick(phone, cards):
    for card in cards.split():
        phone.page.locator(f".referee-suits [data-suit={card[1]}]").tap()
        phone.page.locator(f"[data-pick='{card}']").tap()


def says(phone, text, where="#status"):
    expect(phone.page.locator(where)).to_contain_text(text, timeout=20_000)


def test_a_show_is_picked_corrected_and_typed(server, phone):
    marta = phone(server, SMALL_PHONE)
    page = marta.page
    page.goto(f"{marta.origin}/referee?game=cribbage")
    pick(marta, "5h 5s Tc Jd 5d")
    says(marta, "Total: 21 puntos")
    page.get_by_role("switch", name="La J del palo").tap()
    says(marta, "Total: 20 puntos")
    pick(marta, "Tc")
    says(marta, "debe tener 4 cartas, y tiene 3")
    page.fill("#cards", "5h 5s <b>oros")
    says(marta, "No entiendo «<b>oros»")
    page.fill("#cards", "5h 5s 5c y jota de diamantes")
    says(marta, "Total: 28 puntos")
    says(marta, "La letra c es tréboles", "#answer")
    assert page.input_value("#cards") == "5h 5s 5c y jota de diamantes"
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]


def test_three_poker_hands_and_the_way_back(server, phone, only_in_full):
    leo = phone(server, SMALL_PHONE, "en")
    page = leo.page
    page.goto(f"{leo.origin}/referee")
    page.get_by_role("link", name="Poker").tap()
    pick(leo, "Ad 9s 5h 3d 2h Ah Qd As Kd")
    says(leo, "Hand 1 loses on the kicker", "#answer")
    page.get_by_role("button", name="Add another hand").tap()
    pick(leo, "4s 7s")
    says(leo, "Hand 3 wins")
    page.tap("#back")
    page.wait_for_url("**/referee")
    page.tap("#back")
    page.wait_for_url("**/real-deck")
