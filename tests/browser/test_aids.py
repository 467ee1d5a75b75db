"""The live aids, kept through the page."""

import pytest

from tests.browser.keeping import Keeper, new_sheet
from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"
PREFER_VIBRATION = "document.documentElement.classList.add('prefers-vibration')"


def tap(keeper, *words):
    for word in words:
        keeper.press(f':nth-match([data-tap="{word}"], 1)')
        keeper.settle()


def double_tap(keeper, word):
    """Both at once, so that a busy machine cannot part them."""
    keeper.page.locator(f'[data-tap="{word}"]').evaluate("(key) => { key.click(); key.click(); }")


def taps_kept(keeper):
    keeper.settle()
    return int(keeper.page.locator(".aid").get_attribute("data-taps"))


def test_a_holdem_hand_with_two_all_ins_of_different_sizes(server, phone):
    marta = phone(server, SMALL_PHONE)
    keeper = Keeper(marta, new_sheet(server, "holdem", 4, stacks=[50, 100, 100, 20]))
    tap(keeper, "raise.3 20")
    keeper.press('[data-tap="raise.0"]')
    keeper.press('.aid [data-press="5"]')
    assert keeper.page.get_by_role("button", name="Aceptar").is_disabled()
    keeper.press('.aid [data-press="0"]')
    marta.press_button("Aceptar")
    tap(keeper, "call.1", "fold.2")
    marta.sees("volteen 5")
    assert keeper.page.locator(".aid .counter b").all_inner_texts() == ["62", "60"]
    assert keeper.page.locator(".aid a").get_attribute("href") == "/referee?game=holdem"
    tap(keeper, "best.1")
    keeper.press(".aid-status button")
    tap(keeper, "best.3", "best.0")
    marta.sees("Gana el bote lateral 1")
    keeper.press(".save")
    marta.sees("Mano 2")
    keeper.settle()
    assert keeper.totals() == [60, 50, 98, 62]


@pytest.mark.usefixtures("only_in_full")
def test_an_amount_can_be_typed_on_a_keyboard(server, phone):
    marta = phone(server, DESKTOP, "en")
    keeper = Keeper(marta, new_sheet(server, "holdem", 3))
    keeper.press('[data-tap="raise.0"]')
    keeper.page.keyboard.type("37\n")
    marta.sees("36 to call")


@pytest.mark.usefixtures("only_in_full")
@pytest.mark.parametrize(
    ("game", "word", "kept"),
    [("holdem", "call.0", 1), ("the_mind", "mistake", 1), ("cribbage", "peg.0 2", 2)],
)
def test_a_double_tap_counts_twice_only_on_the_peg_board(server, phone, game, word, kept):
    keeper = Keeper(phone(server), new_sheet(server, game, 2))
    double_tap(keeper, word)
    assert taps_kept(keeper) == kept


@pytest.mark.usefixtures("only_in_full")
def test_pegs_moved_with_no_connection_are_sent_later(server, phone):
    marta = phone(server, SMALL_PHONE)
    keeper = Keeper(marta, new_sheet(server, "cribbage", 2))
    marta.context.set_offline(True)
    for word in ("peg.1 2", "next", "peg.1 6", "peg.0 4"):
        keeper.press(f'[data-tap="{word}"]')
    marta.sees("Por enviar")
    marta.context.set_offline(False)
    assert taps_kept(keeper) == 4
    assert keeper.page.locator(".lane-name b").all_inner_texts() == ["4", "8"]


@pytest.mark.usefixtures("only_in_full")
def test_the_clock_says_when_time_is_up(server, phone):
    marta = phone(server, SMALL_PHONE)
    marta.page.clock.install()
    keeper = Keeper(marta, new_sheet(server, "ratscrew", 3, time_limit_minutes=1))
    keeper.page.evaluate(f"() => {{ {COUNT_BUZZES}; {PREFER_VIBRATION} }}")
    marta.press_button("Iniciar el reloj")
    marta.sees("0:59")
    keeper.page.route("**/api/**", lambda route: route.abort())  # Its clock is not being hurried.
    keeper.page.clock.fast_forward(61_000)
    keeper.page.wait_for_selector(".aid-clock.over:has-text('Se acabó el tiempo')")
    keeper.page.wait_for_function("() => window.buzzes === 3")
