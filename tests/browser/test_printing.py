"""The book on paper, and as a file on a phone that runs no script."""

import re

import pytest

import tapete
from tapete.engine.wording import LANGUAGES
from tests.browser.test_accessibility import findings
from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser
GAMES = tapete.games()
PAPERS = ("A4", "Letter")
ON_PAPER = {"width": 665, "height": 900}  # A4, the narrower, within its margins.
SPILLS = """() => [...document.querySelectorAll(".blank, .grid th")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => `${box.closest(".blank").id}: ${box.textContent.trim().slice(0, 20)}`)"""


def opened(phone, server, path, language="es"):
    reader = phone(server, size=DESKTOP, language=language)
    reader.page.set_viewport_size(ON_PAPER)
    reader.page.goto(reader.origin + path)
    reader.page.emulate_media(media="print")
    return reader.page


def pages(page, **paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(**paper)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_summary_is_one_page(server, phone, language):
    # Each starts a page, so there are more pages than games if any takes two.
    page = opened(phone, server, "/book/summaries", language)
    assert [pages(page, format=paper) for paper in PAPERS] == [len(GAMES)] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_blank_sheet_is_one_page(server, phone, language, only_in_full):
    page = opened(phone, server, "/book/sheets", language)
    assert page.evaluate(SPILLS) == []
    assert [pages(page, format=paper) for paper in PAPERS] == [len(GAMES)] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_contents_give_the_right_pages_and_none_is_nearly_empty(
    server, phone, language, only_in_full
):
    page = opened(phone, server, "/book", language)
    folios = [int(each) for each in page.locator(".contents .folio").all_inner_texts()]
    assert folios == list(range(4, 4 + 2 * len(GAMES), 2))
    # No chapter would fit on a sheet a quarter longer, so none has fewer than two pages.
    papers = [*({"format": paper} for paper in PAPERS), {"width": "216mm", "height": "342mm"}]
    assert [pages(page, **paper) for paper in papers] == [folios[-1] + 1] * 3


def test_red_suits_are_hollow_on_paper(server, phone):
    page = opened(phone, server, "/book/hearts/summary")
    fill = "(pip) => getComputedStyle(pip).fill"
    assert page.locator(".pip.d").first.evaluate(fill) == "none"
    assert page.locator(".pip.s").first.evaluate(fill) == "rgb(0, 0, 0)"


def test_the_download_reads_on_a_small_phone_with_no_script(server, phone, tmp_path, only_in_full):
    ana = phone(server)
    ana.page.goto(f"{ana.origin}/book")
    with ana.page.expect_download() as download:
        ana.page.get_by_role("link", name="Descargar").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    away = phone(server, size=SMALL_PHONE, java_script_enabled=False).page
    asked = []
    away.on("request", lambda request: asked.append(request.url))
    away.goto(file.as_uri())
    away.locator(".contents a", has_text="Corazones").tap()
    assert away.url.endswith("#hearts-rules")
    assert away.locator("#hearts-rules .pictured use").first.bounding_box()["width"] > 5
    assert away.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert asked == [file.as_uri()]


@pytest.mark.parametrize("path", ["/book", "/book/cribbage/sheet"])
def test_axe_finds_nothing_serious(server, phone, path, only_in_full):
    marta = phone(server)
    marta.page.goto(marta.origin + path)
    assert not (found := findings(marta, [SMALL_PHONE])), found
