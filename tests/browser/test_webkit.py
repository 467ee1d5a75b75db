"""A whole match in WebKit."""

import time

import pytest

import tapete
from tests.browser.playing import stored_match
from tests.browser.webkit import launched
from tests.hosts import saved_room
from tests.phones import DOUBLE_TAP_SECONDS, PHONE

pytestmark = pytest.mark.browser

MOST_TAPS = 300

# The selector of the next thing to press, for a player who takes the first move on offer.
NEXT = """[
  "[data-sheet=end]",
  "dialog[open] .primary",
  ...(document.querySelector(".table[aria-busy=false]") ? [
    ".table > .actions .primary[data-verb]:enabled",
    ".hand .pickable[aria-pressed=false]",
    ".table > .actions [data-verb]:enabled",
  ] : []),
].find((selector) => document.querySelector(selector))"""


def test_a_match_is_played_to_its_end(only_in_full, server, tmp_path):
    code, [token] = saved_room(server.folder, tapete.new("durak", 2, seed=1))
    origin = f"http://127.0.0.1:{server.port}"
    with launched() as safari:
        safari.driver.set_window_size(**PHONE)
        safari.driver.get(f"{origin}/?lang=es")
        assert safari.find("[data-game]").is_displayed()
        safari.driver.add_cookie({"name": "tapete", "value": token, "path": "/api"})
        safari.driver.get(f"{origin}/r/{code}")
        safari.run("""[window.errors = [], ...["error", "unhandledrejection"].map((type) =>
          addEventListener(type, ({ message, reason }) => errors.push(`${message ?? reason}`))
        )]""")
        assert "Durak" in safari.find("[data-sheet=intro]").text
        for _ in range(MOST_TAPS):
            selector = safari.wait_for(NEXT)
            if selector == "[data-sheet=end]":
                break
            safari.press(selector)
            if "data-verb" in selector:
                time.sleep(DOUBLE_TAP_SECONDS)
        safari.driver.save_screenshot(tmp_path / "end.png")
        assert safari.find("[data-sheet=end]").is_displayed()
        assert safari.run("errors") == []
    assert stored_match(server, code)[1].over
