"""The fullest tables stay readable."""

import pytest

import tapete
from tests.browser.playing import OVERLAPS
from tests.hosts import saved_room
from tests.phones import DESKTOP, SMALL_PHONE
from tests.tables import walk

pytestmark = pytest.mark.browser

OVERFLOWING = """(cells) =>
  cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.innerText)"""


@pytest.fixture
def seated(server, phone):
    def sit(game, players, size, reached):
        match = next(filter(reached, walk(tapete.new(game, players, seed=1), 1)))
        code, tokens = saved_room(server.folder, match, people=players)
        return phone(server, size).sit(code, tokens[0])

    return sit


def test_nine_scores_do_not_run_together(seated):
    player = seated("holdem", 9, DESKTOP, lambda match: match.rounds == 1 and match.waiting)
    board = player.page.locator(".side .scoreboard")
    assert board.locator("tbody tr").count() == 9
    assert board.locator("td").evaluate_all(OVERFLOWING) == []
    player.press(board.locator("button"))
    player.page.wait_for_selector("dialog .scoreboard")
    player.page.set_viewport_size(SMALL_PHONE)
    assert player.page.locator("dialog .scoreboard").bounding_box()["height"] > 90
    assert player.page.locator("dialog .scoreboard td").evaluate_all(OVERFLOWING) == []


@pytest.mark.parametrize(("game", "note"), [("golf", "0"), ("flip7", "0"), ("durak", "cartas")])
def test_being_away_hides_no_name_and_no_count(seated, game, note):
    player = seated(game, 4, SMALL_PHONE, lambda match: match.waiting == (0,))
    assert player.page.locator(".rival", has_text="ausente").count() == 3
    assert player.page.locator(".rival .who small", has_text=note).count() == 3
    assert player.page.locator(".rival .who > *").evaluate_all(OVERFLOWING) == []


@pytest.mark.parametrize(
    ("game", "players", "things", "rows"),
    [("flip7", 8, ".rival", 2), ("cabo", 6, ".rival:nth-child(2) .card", 1)],
)
def test_a_desktop_uses_its_width_for_the_rivals(seated, game, players, things, rows):
    page = seated(game, players, DESKTOP, lambda match: match.waiting == (0,)).page
    tops = [each.bounding_box()["y"] for each in page.locator(things).all()]
    assert len(set(tops)) == rows


def test_staying_in_flip_7_adds_no_panel_to_the_cloth(seated):
    def stayed(match):
        return match.view(0).variables["standings"][0].name == "STAYED" and match.waiting

    player = seated("flip7", 8, SMALL_PHONE, stayed)
    player.sees("Te plantaste")
    assert player.page.locator(".mat .seat").count() == 7


def test_the_grid_of_whoever_closed_stays_bright(seated):
    def closed(match):
        return match.view(0).variables["closer"] not in (None, 0) and match.waiting

    player = seated("golf", 4, SMALL_PHONE, closed)
    cards = player.page.locator(".seat", has_text="Cerró").locator(".card")
    assert cards.evaluate_all("(all) => all.map((c) => getComputedStyle(c).filter)") == ["none"] * 6


@pytest.mark.parametrize("players", [6, 9])
def test_a_desktop_lays_the_board_in_a_row_clear_of_the_seats(seated, players):
    page = seated("holdem", players, DESKTOP, lambda match: 0 in match.waiting).page
    for width in (1000, DESKTOP["width"]):
        page.set_viewport_size(DESKTOP | {"width": width})
        cards = [f"[data-zone=board] [data-at='{at}']" for at in range(5)]
        assert page.locator(", ".join(cards)).count() == 5
        for card in cards:
            others = ", ".join([".seat", ".counter", *(each for each in cards if each != card)])
            assert page.evaluate(OVERLAPS, [card, others]) == 0
        cloth, board = (page.locator(it).bounding_box() for it in (".mat", "[data-zone=board]"))
        assert board["x"] + board["width"] < cloth["x"] + cloth["width"]
