"""Every game by keyboard alone, and what a screen reader is told."""

import pytest

import tapete
from tests.browser.keyboard import Keyboard
from tests.browser.playing import play_until
from tests.browser.test_table import last_tricks
from tests.hosts import saved_room
from tests.phones import DESKTOP

pytestmark = pytest.mark.browser

SAMPLE = ("crazy_eights", "klondike")
LONGEST_ROUND = 5  # In moves. A solitaire, or a war of slaps, is one round of hundreds.
UNNAMED = """[...document.querySelectorAll(".table :is(button, .card:not([aria-hidden=true]))")]
  .filter((each) => !each.ariaLabel && !each.textContent.trim()).map((each) => each.outerHTML)"""


def pytest_generate_tests(metafunc):
    if "game" in metafunc.fixturenames:
        metafunc.parametrize("game", tapete.games() if metafunc.config.option.full else SAMPLE)


@pytest.fixture
def typist(browser):
    opened = []

    def sit(server, code, token):
        opened.append(Keyboard(browser, server, DESKTOP))
        return opened[-1].sit(code, token)

    yield sit
    for each in opened:
        each.context.close()
        assert each.errors == []


@pytest.fixture
def trick(server, typist, phone):
    """Marta, by keyboard, must answer the 5♣. Abuela is on her left."""
    match = last_tricks("Kc 3c 9d", "5c 4d 4s", "6c 5d 5s")
    code, tokens = saved_room(server.folder, match, people=3)
    return typist(server, code, tokens[0]), phone(server).sit(code, tokens[1])


@pytest.mark.longest
def test_a_round_is_played_by_keyboard(server, typist, amount, game):
    match = tapete.new(game, tapete.games()[game].players[0], seed=1)
    code, [token] = saved_room(server.folder, match)
    marta, moves = typist(server, code, token), []
    marta.page.on("request", lambda sent: sent.url.endswith("/moves") and moves.append(sent))

    def enough(view):
        assert marta.page.evaluate(UNNAMED) == []
        assert marta.status().strip()
        return view["over"] or (moves and view["rounds"]) or len(moves) >= amount(3, LONGEST_ROUND)

    play_until([marta], server, enough)
    assert moves


def test_a_hand_is_one_stop_and_the_focus_returns_to_it_after_a_move(trick):
    marta, _ = trick
    keys = marta.page.keyboard
    marta.reach(marta.card("3c"))
    assert marta.page.locator(".hand [tabindex='0']").count() == 1
    visited = [marta.focused()]
    for key in ("End", "ArrowRight", "ArrowLeft"):
        keys.press(key)
        visited.append(marta.focused())
    assert visited == ["3 de tréboles", *["9 de diamantes"] * 2, "rey de tréboles"]
    keys.press("Enter")
    marta.press(marta.page.locator("[data-verb=play]"))
    marta.card("Kc").wait_for(state="detached")
    marta.settled_state()
    assert marta.focused() == "9 de diamantes"


def test_each_move_is_spoken_once_and_then_whose_turn_it_is(trick):
    marta, abuela = trick
    marta.make("play Kc")
    marta.make("play 9d")
    abuela.settled_state()
    abuela.press(abuela.card("4d"))  # A redraw says nothing again.
    said = abuela.page.locator(".voice p").all_text_contents()
    about_the_nine = [line for line in said if "9 de diamantes" in line]
    assert len(about_the_nine) == 1
    assert "Marta" in about_the_nine[0]
    assert said[-1].startswith("Te toca")
    assert abuela.page.locator(".table [aria-live=polite]").count() == 0
    marta.settled_state()
    assert (
        marta.page.locator(".seat", has_text="Le toca").locator(".who b").inner_text() == "Abuela"
    )
    assert abuela.page.get_by_role("img", name="9 de diamantes, Marta").is_visible()
