"""The log, the replay and the shared screen, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import tapete
from tests.browser.test_accessibility import findings
from tests.phones import DESKTOP, HOST, SMALL_PHONE
from tests.recordings import played, saved_after
from tests.server.house import filled

pytestmark = pytest.mark.browser

TELEVISION = {"width": 1920, "height": 1080}
TABLET = {"width": 768, "height": 1024}
PATIENCE = {"timeout": 20_000}

# What lies outside the window, or for the cloth's cards, outside the cloth.
SPILT = """() => {
  const outside = (inner, outer) => inner.width && (inner.left < outer.left - 2 ||
    inner.right > outer.right + 2 || inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2);
  const spilt = (selector, room) => [...document.querySelectorAll(selector)]
    .filter((each) => outside(each.getBoundingClientRect(), room)).map((each) => each.className);
  const parts = ".qr, .standings, .shared-results > section, .whose-turn, .transport, .open-hands";
  return [
    ...spilt(".mat :is(.card, .who)", document.querySelector(".mat").getBoundingClientRect()),
    ...spilt(parts, new DOMRect(0, 0, innerWidth, innerHeight)),
  ];
}"""


class Table:
    """A stored room whose people all play through the API."""

    def __init__(self, server, game, players, steps, over=False):
        match = tapete.new(game, players, seed=4)
        taken = played(match, seed=5, most=steps, call_off=over)
        self.server, self.match = server, match
        self.code, self.tokens = saved_after(server.folder, match, taken, players)

    def ask(self, seat, method, path="", **request):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        with self.server.client() as client:
            url = f"/api/v1/rooms/{self.code}{path}"
            return client.request(method, url, headers=headers, **request).raise_for_status().json()

    def move(self, times=1):
        for _ in range(times):
            seat = self.ask(1, "GET")["view"]["waiting"][0]
            state = self.ask(seat, "GET")
            body = {"move": filled(state["view"]["offers"][0]), "seq": state["seq"]}
            seq = self.ask(seat, "POST", "/moves", json={"id": state["seq"], **body})["seq"]
        return seq

    def steps_in_the_log(self):
        entries = self.ask(0, "GET", "/log", params={"until": 10**6})["entries"]
        return [entry["seq"] for entry in entries]

    def open(self, phone, name):
        """In a browser that has the first player's cookie."""
        path = f"/api/v1/rooms/{self.code}"
        cookie = {"name": "tapete", "value": self.tokens[0], "domain": HOST, "path": path}
        phone.context.add_cookies([cookie])
        phone.page.goto(f"{phone.origin}/r/{self.code}/{name}")
        return phone.page


def expect_the_whole_log(page, table):
    wanted = table.steps_in_the_log()
    script = """(wanted) => [...document.querySelectorAll("dialog .log-lines li")]
        .map((line) => line.dataset.key).join() === wanted.join()"""
    page.wait_for_function(script, arg=wanted)
    return wanted


def open_log(marta):
    marta.settled_state()
    marta.page.evaluate("document.querySelector('.log-panel .link').click()")


def test_the_log_has_every_line_once_through_a_dropped_connection_and_a_reload(server, phone):
    table = Table(server, "hearts", 4, steps=62)
    marta = phone(server, DESKTOP).sit(table.code, table.tokens[0])
    page = marta.page
    open_log(marta)
    earlier = expect_the_whole_log(page, table)
    expect(page.locator("dialog .log-lines h3")).to_have_text(["Mano 1", "Mano 2"])
    table.move(3)
    assert len(expect_the_whole_log(page, table)) >= len(earlier) + 3

    hide = "(value) => Object.defineProperty(document, 'hidden', {value, configurable: true})"
    for hidden in (True, False):
        page.evaluate(hide, hidden)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        table.move(12 if hidden else 2)
    expect_the_whole_log(page, table)
    before = page.locator("dialog .log-lines").inner_text()
    page.reload()
    page.wait_for_selector(".table")
    open_log(marta)
    expect_the_whole_log(page, table)
    assert page.locator("dialog .log-lines").inner_text() == before
    expect(page.locator("dialog .log-lines li").last).to_be_in_viewport()
    expect(
        page.locator("dialog .log-lines").get_by_role("button", name="baza").first
    ).to_be_attached()


def test_a_replay_goes_both_ways_by_taps_and_keys_and_outlives_a_rematch(server, phone):
    table, marta = Table(server, "hearts", 4, steps=70, over=True), phone(server, SMALL_PHONE)
    page = table.open(marta, "replay")
    cards, screen = page.locator(".open-hands .card:not([data-card=back])"), page.locator(".replay")

    def expect_frame(number):
        expect(screen).to_have_attribute("data-frame", str(number), **PATIENCE)

    expect(cards).to_have_count(52, **PATIENCE)
    marta.press_button("Jugada siguiente")
    expect(cards).to_have_count(49)
    expect(page.locator(".told")).to_contain_text("Boca abajo")
    page.keyboard.press("ArrowLeft")
    expect(cards).to_have_count(52)
    marta.press_button("Ir a Mano 2")
    expect(page.locator(".bar small")).to_contain_text("Mano 2", **PATIENCE)
    expect(cards).to_have_count(52)
    page.keyboard.press("PageUp")
    expect_frame(0)
    marta.press_button("Reproducir")
    page.wait_for_function("() => document.querySelector('.replay').dataset.frame >= 2")
    marta.press_button("Pausar")
    expect(page.get_by_role("button", name="Reproducir")).to_be_visible()

    table.ask(1, "POST", "/match", json={"game": "hearts"})
    expect(page.get_by_role("alert")).to_contain_text("Empezó otra partida", **PATIENCE)
    page.reload()
    page.get_by_role("slider").fill("45")
    expect_frame(45)
    page.keyboard.press("End")
    expect(page.get_by_role("button", name="Volver a ver")).to_be_visible()
    expect(page.locator(".told b")).to_contain_text(re.compile("Gana"), **PATIENCE)
    marta.press(page.get_by_role("link", name="Ir a la mesa"))
    page.wait_for_selector(".screen.table")


def test_the_shared_screen_follows_an_evening_with_no_tap_and_no_secret(server, phone):
    table, television = Table(server, "hearts", 4, steps=54), phone(server, TELEVISION)
    sent = []
    television.page.on("request", lambda request: sent.append(request.url))
    page = table.open(television, "screen")
    expect(page.locator(".standings .turn")).to_have_count(1, **PATIENCE)
    expect(page.locator(".code")).to_have_text(table.code)
    expect(page.locator(".log-lines li").last).to_be_visible()
    expect(page.locator(".held .card:not([data-card=back]), .own")).to_have_count(0)
    assert not table.ask(1, "GET")["table"]["players"][0]["present"]
    private = [url for url in sent if "/api/" in url and "watch=1" not in url]
    assert all("/guide" in url for url in private)

    table.move(3)
    expect(page.locator(".shared-results h2")).to_have_text("Mano 1", **PATIENCE)
    assert table.ask(1, "GET")["table"]["scores"]["reading"] == []
    table.ask(1, "POST", "/ending")
    expect(page.locator(".shared-results h2")).to_contain_text("Gana", **PATIENCE)
    expect(page.locator("[data-key=wins] .leader").first).to_be_visible()
    table.ask(1, "DELETE", "/match")
    expect(page.locator(".between [data-key=people] li")).to_have_count(4, **PATIENCE)
    expect(page.locator(".between [data-key=wins]")).to_be_visible()
    table.ask(1, "POST", "/match", json={"game": "spades"})
    expect(page.locator(".shared h1")).to_have_text("Picas", **PATIENCE)
    expect(page.locator(".shared-results, dialog[open]")).to_have_count(0)


@pytest.mark.parametrize("game", tapete.games())
@pytest.mark.longest
def test_the_fullest_table_fits_the_shared_screen_and_the_replay(server, phone, game, amount):
    if not amount(game == "cabo", True):
        pytest.skip("only in a full run")
    table = Table(server, game, tapete.games()[game].players[-1], steps=24, over=True)
    viewer, spilt = phone(server, DESKTOP), {}
    for name, sizes in [("screen", [TELEVISION, TABLET]), ("replay", [DESKTOP, SMALL_PHONE])]:
        page = table.open(viewer, name)
        page.wait_for_selector(".mat")
        if name == "replay":
            page.keyboard.press("End")
            page.wait_for_selector(".replay[aria-busy=false]:not([data-frame='0'])")
        for size in sizes:
            page.set_viewport_size(size)
            page.evaluate("dispatchEvent(new Event('resize'))")
            spilt[name, size["width"]] = page.evaluate(SPILT)
    assert {where: what for where, what in spilt.items() if what} == {}


@pytest.mark.parametrize("name", ["screen", "replay"])
def test_axe_finds_nothing_serious(server, phone, name, only_in_full):
    viewer = phone(server, DESKTOP)
    Table(server, "hearts", 4, steps=60, over=True).open(viewer, name).wait_for_selector(".mat")
    assert not (found := findings(viewer)), found
