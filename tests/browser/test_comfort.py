"""Preferences, the signs of your turn, screens that stay on, and browsers that are too old."""

import pytest

import tapete
from tests.browser.test_table import last_tricks
from tests.hosts import saved_room

pytestmark = pytest.mark.browser

LISTENING = """
  window.signals = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { signals.push("note"); start.call(this, at); };
  navigator.vibrate = () => signals.push("buzz");
"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Refused", "SecurityError"); },
})"""
BEFORE_PAINT = """new MutationObserver((_, watch) => {
  if (!document.body) return;
  window.firstClasses = document.documentElement.className;
  watch.disconnect();
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def table(server, phone):
    """Two phones at Hearts, with Marta to play. The second runs `script` first."""

    def sit(script="", **options):
        match = last_tricks("Kc 3c 9d", "5c 4d 4s 2h", "6c 5d 5s")
        code, tokens = saved_room(server.folder, match, people=3)
        abuela = phone(server, **options)
        abuela.context.add_init_script(script)
        return phone(server).sit(code, tokens[0]), abuela.sit(code, tokens[1])

    return sit


def switch(phone, *names):
    phone.press(phone.page.locator(".bar .menu"))
    phone.press_button("Cartas, sonido")
    for name in names:
        phone.press(phone.page.get_by_role("switch", name=name))


def colours(phone):
    script = "(cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    return phone.page.locator(".hand .card, .trick .card").evaluate_all(script)


def test_preferences_apply_at_once_and_on_other_pages_before_they_are_painted(table):
    marta, abuela = table(BEFORE_PAINT, motion=True)
    width = abuela.card("4d").bounding_box()["width"]
    assert colours(abuela) == 2
    switch(abuela, "cuatro colores", "Cartas grandes", "Menos movimiento")
    abuela.press_button("Cerrar")
    assert colours(abuela) == 4
    assert abuela.card("4d").bounding_box()["width"] > width * 1.1

    abuela.page.evaluate("""() => {
      window.flights = 0;
      Element.prototype.animate = () => ({ number: flights++ });
    }""")
    marta.make("play Kc")
    abuela.settled_state()
    assert abuela.page.evaluate("flights") == 0

    abuela.page.goto(f"{abuela.origin}/rules/hearts")
    assert "prefers-four-colours" in abuela.page.evaluate("firstClasses")


def test_preferences_work_and_say_so_where_storage_is_refused(table):
    _, abuela = table(NO_STORAGE)
    abuela.press(abuela.page.locator("[data-sheet=intro] .primary"))
    switch(abuela, "cuatro colores")
    assert "no deja guardarlas" in abuela.page.get_by_role("alert").inner_text()
    assert colours(abuela) == 4


@pytest.mark.parametrize("wanted", [False, True])
def test_your_turn_is_always_written_and_sounds_once_if_you_ask(table, wanted):
    marta, abuela = table(LISTENING)
    if wanted:
        switch(abuela, "Sonar", "Vibrar")
        abuela.press_button("Cerrar")
        abuela.page.evaluate("signals.length = 0")
    assert "Marta" in abuela.status()
    assert abuela.page.title() == "Corazones · Tapete"
    marta.make("play Kc")
    marta.make("play 9d")
    abuela.settled_state()
    abuela.press(abuela.card("4d"))
    assert abuela.status().startswith("Te toca")
    assert abuela.page.title() == "Te toca · Corazones · Tapete"
    assert abuela.page.evaluate("signals") == (["note", "note", "buzz"] if wanted else [])


def test_on_plain_http_a_muted_video_keeps_the_screen_on_unless_that_is_turned_off(table):
    _, abuela = table()
    page = abuela.page
    assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    if not page.evaluate("new Audio().canPlayType('video/mp4; codecs=avc1.42E01E')"):
        pytest.skip("this Chromium was built without H.264")
    page.wait_for_function("() => document.querySelector('video')?.currentTime > 0")
    video = page.locator("video")
    assert video.evaluate("(video) => video.muted && !video.paused")
    assert video.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    video.evaluate("(video) => { video.currentTime = 8; }")
    page.wait_for_function("() => document.querySelector('video').currentTime < 7")
    switch(abuela, "Pantalla siempre encendida")
    video.wait_for(state="detached")


def test_a_wake_lock_is_taken_again_when_lost_and_let_go_when_the_match_ends(server, phone):
    match = tapete.new("klondike", seed=1)
    code, [token] = saved_room(server.folder, match)
    marta = phone(server)
    marta.context.add_init_script("""window.locks = [];
      navigator.wakeLock = { async request() {
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
      } };""")
    page = marta.sit(code, token).page
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    assert page.locator("video").count() == 0
    page.evaluate("(code) => fetch(`/api/v1/rooms/${code}/match`, { method: 'DELETE' })", code)
    page.wait_for_function("() => locks.every((lock) => lock.released)")


@pytest.mark.parametrize("scripts", [True, False])
def test_an_old_browser_or_one_without_scripts_is_told_in_both_languages(server, phone, scripts):
    old = phone(server, java_script_enabled=scripts)
    old.context.add_init_script("CSS.supports = () => false")
    old.page.goto(old.origin)
    shown = old.page.locator("body").inner_text()
    assert shown.startswith("Este navegador no puede mostrar la mesa")
    assert shown.endswith("You need iOS 16 or later or, on Android, Chrome 108 or later.")
