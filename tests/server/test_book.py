"""The book's words and pages. How they print is in tests/browser/test_printing.py."""

import gzip
import re

import pytest

import tapete
from tapete.engine.wording import LANGUAGES, catalogue
from tapete.games.oh_hell import scoring as oh_hell
from tapete.web.book.blanks import blank_of
from tapete.web.book.chapters import chapter_of
from tapete.web.book.wording import Wording, reworded, wording_of

pytestmark = pytest.mark.anyio
GAMES = tapete.games()
OF_A_SCREEN = {
    "en": r"\b(taps?|screen|drag|bots?|undo|statistics|connection|marked D|does it for you)\b",
    "es": r"\b(pantalla|pulsa|arr[aá]stra\w*|bots?|deshacer|estadísticas|conexión|hace por ti"
    r"|un toque|doble toque|toca (el mazo|la pila|tu)|lleva una R)\b",
}


def words_of(html):
    return re.sub(r"<[^>]+>", "", html)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_book_rewords_is_still_on_the_rules_page(language):
    for game in GAMES.values():
        wording = wording_of(game.id, language)
        meanings = [v for k, v in catalogue(language, game.id).items() if k.endswith(".meaning")]
        source = "\n".join([game.rules_page(language), *meanings])
        assert [old for old in wording.phrases | wording.sentences if old not in source] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_chapter_speaks_of_a_screen(language):
    assert re.search(OF_A_SCREEN[language], GAMES["klondike"].rules_page(language))
    for game in GAMES:
        chapter = chapter_of(game, language)
        parts = [chapter.rules, *chapter.summary.values(), *dict(chapter.terms).values()]
        assert not re.findall(OF_A_SCREEN[language], words_of(" ".join(parts)), re.I), game


def test_rewording_replaces_a_sentence_and_drops_a_line_left_empty():
    parts = dict.fromkeys(["deck", "deal", "turn", "scoring", "end"], "")
    sentences = {"Tap": "Take one.", "Undo": ""}
    wording = Wording(**parts, sheet={}, sentences=sentences, phrases={" (D)": ""})
    page = "- **Draw.** Tap it. Then play.\n- Undo at will.\n\n1. Tap here. The dealer (D) bids.\n"
    expected = "- **Draw.** Take one. Then play.\n\n1. Take one. The dealer bids.\n"
    assert reworded(page, wording) == expected


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_give_the_same_figures_and_the_same_grid(game):
    def facts(language):
        summary, blank = chapter_of(game, language).summary, blank_of(GAMES[game], language)
        figures = [set(re.findall(r"\d\d+", words_of(part))) for part in summary.values()]
        return figures, blank.rows, len(blank.notes), [len(side.columns) for side in blank.sides]

    assert facts("es") == facts("en")


@pytest.mark.parametrize(
    ("game", "rows"),
    {
        "cabo": ["7 or 8|Look at one", "9 or 10|Spy on one", "J or Q|Trade one", "K|Spy on one"],
        "casino": ["most cards|3", "most spades|1", "The 10|2", "The 2|1", "An ace|1 each"],
        "cribbage": ["15 or 31|2", "in a row|2, 6 or 12", "adds up to 15|2", "the starter|5"],
        "euchre": ["3 or 4|1 point|1 point", "All 5|2 points|4 points", "euchre|2 to the rivals"],
        "gin_rummy": ["knocker|The difference", "Gin|The knocker|25 plus", "The rival|25 plus"],
        "golf": ["Joker|\N{MINUS SIGN}2", "King|0", "Ace|1", "queen|10", "column|0 for both"],
        "holdem": ["one suit|9 8 7 6 5|", "a pair|8 8 8 K K|", "High card|A Q 9 5 3|"],
        "ratscrew": ["J|1", "Q|2", "K|3", "A|4"],
        "regicide": ["J|10|20|10", "Q|15|30|15", "K|20|40|20", "Strike|The damage is doubled"],
        "the_mind": ["2|12|2|1", "3|10|3|1", "4|8|4|1"],
        "trio": ["3|9|9", "4|7|8", "5|6|6", "6|5|6"],
    }.items(),
)
def test_a_rebuilt_table_is_in_its_chapter_and_its_summary(game, rows):
    chapter = chapter_of(game, "en")
    for html in (chapter.rules, "".join(chapter.summary.values())):
        text = words_of(str(html).replace("</td>\n", "|"))
        assert [row for row in rows if row not in text] == []


def test_a_sheet_takes_its_sides_and_questions_from_the_scorer():
    columns = ["Bid", "Tricks", "Bid", "Tricks", "Bags", "Points", "Total"]
    assert blank_of(GAMES["spades"], "en").sides == [(2, columns)] * 2
    assert blank_of(GAMES["oh_hell"], "es", 3).sides == [(1, ["Apuesta", "Bazas", "Total"])] * 3


def test_a_sheet_has_room_for_any_number_that_can_play():
    for game in GAMES.values():
        for players in game.players:
            sides = blank_of(game, "es", players).sides
            shared = game.cooperative or players == 1
            assert sum(side.players for side in sides) == (0 if shared else players), game.id


def test_oh_hells_sheet_has_the_hands_that_are_dealt():
    blank, options = blank_of(GAMES["oh_hell"], "en", 4), oh_hell.Options()
    assert blank.rows == [str(cards) for cards in oh_hell.schedule(4, options)]
    six, seven = (max(oh_hell.schedule(players, options)) for players in (6, 7))
    assert f"is of {six} cards, and with seven, of {seven}" in blank.foot


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_download_is_whole_and_asks_for_nothing(house, language):
    answer = await house.http.get(f"/book/download?lang={language}")
    html = answer.text
    assert re.fullmatch(
        r'attachment; filename="[\w-]+\.html"', answer.headers["content-disposition"]
    )
    assert not re.search(r"<script|\ssrc=|url\(|@import", html)
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert {f"{game}-{part}" for game in GAMES for part in ("rules", "summary", "sheet")} < {*ids}
    assert set(re.findall(r'href="([^"]*)"', html)) <= {"data:,", *(f"#{each}" for each in ids)}
    assert not re.findall(r"[\[\]{}|*]", words_of(html.partition("<body>")[2]))


@pytest.mark.parametrize("path", ["/book", "/book/summaries", "/book/sheets"])
async def test_a_served_page_is_light_and_keeps_to_the_policy(house, path):
    answer = await house.http.get(f"{path}?lang=es")
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert not re.search(r"<style|\sstyle=|<script(?![^>]*src=)", answer.text)
    styles = await house.http.get("/book/book.css")
    assert len(gzip.compress(answer.content + styles.content, 5)) < 100_000


async def test_a_rules_page_leads_to_its_summary_and_its_sheet(house):
    links = re.findall(r'href="(/book/[^"]+)"', (await house.http.get("/rules/golf")).text)
    assert links == ["/book/golf/summary", "/book/golf/sheet"]
    for link in links:
        assert "<h2>Golf</h2>" in (await house.http.get(link)).text


@pytest.mark.parametrize("players", ["2", "6", "-1", "many", "4.0"])
async def test_a_sheet_for_the_wrong_number_says_how_many_play(house, players):
    answer = await house.http.get(f"/book/hearts/sheet?lang=en&players={players}")
    assert answer.status_code == 404
    assert "Hearts is for 3 to 5 players" in answer.text


async def test_an_unknown_game_is_not_found(house):
    for path in ("/book/chess", "/book/chess/summary", "/book/chess/sheet"):
        assert (await house.http.get(path)).status_code == 404
