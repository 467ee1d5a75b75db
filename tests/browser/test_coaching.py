"""«Pista», a first deal's three lines, the rules sheet and terms, in a browser."""

import pytest

import tapete
from tests.browser.test_comfort import NO_STORAGE
from tests.hosts import saved_room
from tests.phones import DESKTOP, SMALL_PHONE
from tests.tables import play

pytestmark = pytest.mark.browser

GAMES = tapete.games()
FIRST_VISIT = """
  if (localStorage.getItem("tapete-intros") === "all") localStorage.removeItem("tapete-intros");
"""
CUT_OFF = """(buttons) => buttons.filter((button) => {
  const { left, right } = button.getBoundingClientRect();
  return left < 0 || right > innerWidth || button.scrollWidth > button.clientWidth;
}).map((button) => button.innerText)"""


@pytest.fixture
def seated(server, phone):
    def sit(match, seat=0, script="", on=server, size=SMALL_PHONE):
        code, tokens = saved_room(on.folder, match, people=match.players)
        opened = phone(on, size)
        opened.context.add_init_script(script or ";")
        return opened.sit(code, tokens[seat])

    return sit


def ask_for_a_hint(player):
    with player.page.expect_response("**/hint") as answer:
        player.press(player.page.locator(".btn.hint"))
    player.page.wait_for_selector(".status .advice")
    return answer.value.json()["move"]


def chosen(player):
    picks = player.page.locator(".table [aria-pressed=true]")
    return sorted(picks.evaluate_all("(all) => all.map((each) => each.dataset.word)"))


def after_hints(game, steps):
    """A match in which play waits for someone, and no timer is about to change that."""
    match = tapete.new(game, seed=2)
    while True:
        view = match.view(match.waiting[0]) if match.waiting else None
        move = view and GAMES[game].suggest(view).move
        calm = view and not GAMES[game].scene(view).silent and all(t.clock for t in view.timers)
        if steps <= 0 and move and calm:
            return match
        steps -= 1
        match.play(view.seat, move) if move else match.wait()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.longest
def test_one_tap_on_what_a_hint_marks_makes_its_move(seated, game, amount):
    if game not in ("casino", "holdem", "klondike") and amount(True, False):
        pytest.skip("only in a full run")
    match = after_hints(game, 6)
    player = seated(match, match.waiting[0])
    seq = player.state()["seq"]
    move = ask_for_a_hint(player)
    assert player.state()["seq"] == seq
    assert player.page.locator(".table > .actions > .btn").evaluate_all(CUT_OFF) == []
    marks = [".btn.hinted", ".hinted :is(.card, .slot)", ".card[data-cue=Tócala]"]
    mark = next(each for each in map(player.page.locator, marks) if each.count())
    with player.page.expect_response("**/moves") as answer:
        player.press(mark.last)
        if player.sheet() == "confirm":
            player.press(player.page.locator("dialog .primary"))
    assert sorted(answer.value.request.post_data_json["move"].split()) == sorted(move.split())
    player.page.wait_for_selector(".advice", state="detached")


def test_a_hint_outlasts_others_passes_but_not_a_change_of_mind_and_can_be_turned_off(
    server, phone
):
    match = tapete.new("hearts", 3, seed=1)
    code, tokens = saved_room(server.folder, match, people=3)
    marta = phone(server).sit(code, tokens[0])
    leo = {"Authorization": f"Bearer {tokens[1]}"}
    cards = sorted(ask_for_a_hint(marta).split()[1:])
    assert chosen(marta) == cards
    with server.client() as http:
        body = {"move": str(match.moves(1)[0]), "id": "1", "seq": marta.state()["seq"]}
        http.post(f"/api/v1/rooms/{code}/moves", json=body, headers=leo).raise_for_status()
        marta.settled_state()
        assert marta.page.locator(".advice").is_visible()
        marta.press(marta.card(cards[0]))
        assert marta.status().startswith("Te toca")
        off = http.patch(f"/api/v1/rooms/{code}/setup", json={"hints": False}, headers=leo)
        off.raise_for_status()
    marta.page.wait_for_selector(".btn.hint", state="detached")


def test_the_first_deal_shows_three_lines_and_a_term_is_explained_over_them(seated):
    marta = seated(tapete.new("hearts", seed=1, options={"target_score": 50}), script=FIRST_VISIT)
    page = marta.page
    page.wait_for_selector("[data-sheet=intro]")
    assert page.locator(".three-lines li").count() == 3
    assert "50 puntos" in page.locator(".in-force").inner_text()
    marta.press(page.locator("#dialog").get_by_role("button", name="baza"))
    assert "cada jugador pone una carta" in page.get_by_role("dialog", name="Baza").inner_text()
    marta.press_button("Entendido")
    assert marta.sheet() == "intro"
    marta.press_button("Ver las reglas")
    page.wait_for_selector("[data-sheet=rules] .three-lines")
    assert "Cuando alguien llega a 50," in page.locator("article.rules").inner_text()
    marta.press_button("Cerrar")
    assert marta.sheet() is None
    assert page.evaluate("localStorage.getItem('tapete-intros')") == "hearts"


def test_a_game_that_this_browser_has_seen_has_no_introduction(seated):
    seen = "localStorage.setItem('tapete-intros', 'euchre,spades')"
    marta = seated(tapete.new("spades", seed=1), script=seen)
    marta.page.wait_for_selector(".table .term")  # The guide has come.
    assert marta.sheet() is None


def test_without_storage_the_introduction_can_still_be_put_away(seated):
    marta = seated(tapete.new("spades", seed=1), script=NO_STORAGE)
    marta.page.wait_for_selector("[data-sheet=intro]")
    marta.press_button("¡A jugar!")
    marta.make("look")
    assert marta.sheet() is None


def test_the_introduction_waits_for_a_window_to_close(seated, own_server, only_in_full):
    match = tapete.new("cheat", 3, seed=1)
    first = match.waiting[0]
    play(match, str(GAMES["cheat"].suggest(match.view(first)).move))
    spy = """new MutationObserver(() => {
      const has = (selector) => document.querySelector(selector) !== null;
      window.covered ||= has("[data-sheet=intro]") && has(".call:enabled");
    }).observe(document, { childList: true, subtree: true, attributes: true });"""
    player = seated(match, (first + 1) % 3, FIRST_VISIT + spy, on=own_server(speed=2))
    player.page.wait_for_selector("[data-sheet=intro]")
    assert player.page.evaluate("window.covered") is False


def test_a_term_is_explained_by_keyboard_and_the_selection_and_focus_stay(seated):
    marta = seated(play(tapete.new("spades", seed=1, dealer=3), *["look"] * 4), size=DESKTOP)
    page = marta.page
    marta.press(page.locator(".chip[data-word='3']"))
    term = page.locator(".status").get_by_role("button", name="bazas")
    term.focus()
    page.keyboard.press("Enter")
    page.get_by_role("dialog", name="Baza").wait_for()
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog.meaning", state="detached")
    assert page.evaluate("document.activeElement.textContent") == "bazas"
    assert chosen(marta) == ["3"]
    assert marta.state()["view"]["variables"]["bids"] == [None] * 4


def test_the_rules_page_explains_its_terms(server, phone):
    marta = phone(server, language="en")
    marta.page.goto(f"{marta.origin}/rules/euchre")
    marta.press(marta.page.get_by_role("button", name="bowers").first)
    assert "two best trumps" in marta.page.get_by_role("dialog", name="Bower").inner_text()


def test_a_term_that_opens_with_a_mark_still_gets_its_capital(server, phone):
    marta = phone(server)
    marta.page.goto(f"{marta.origin}/rules/crazy_eights")
    marta.page.wait_for_selector(".glossary")
    assert "¡Última!" in marta.page.locator(".glossary dt").all_inner_texts()
