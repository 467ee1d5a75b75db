"""axe-core finds nothing serious on any page, sheet or table."""

import re

import pytest

import tapete
from tapete.web import files
from tests import needs
from tests.browser import frozen
from tests.browser.screens import PAGES, SHEETS, open_sheet, sit
from tests.phones import DESKTOP, SMALL_PHONE
from tests.screenshots import in_mid_play

pytestmark = pytest.mark.browser
frozen_server = frozen.frozen_server

SERIOUS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) =>
      `${id}: ${html.slice(0, 160)} ${failureSummary}`));
}"""
EVERY = {"page": list(PAGES), "sheet": list(SHEETS), "game": list(tapete.games())}
SAMPLE = {"page": ["home"], "sheet": ["preferences"], "game": ["holdem"]}


def pytest_generate_tests(metafunc):
    for kind, names in (EVERY if metafunc.config.option.full else SAMPLE).items():
        if kind in metafunc.fixturenames:
            metafunc.parametrize(kind, names)


def findings(phone, sizes=(SMALL_PHONE, DESKTOP)):
    phone.page.evaluate((needs.node_package("axe-core") / "axe.min.js").read_text("utf-8"))
    found = []
    for size in sizes:
        phone.page.set_viewport_size(size)
        found += phone.page.evaluate(SERIOUS)
    return "\n".join(dict.fromkeys(found))


def test_pages(frozen_server, phone, page):
    for visit in PAGES[page]:
        marta = phone(frozen_server)
        visit(marta, frozen_server)
        assert not (found := findings(marta)), found


def test_every_sheet_is_listed():
    scripts = b"".join(text for name, text in files.contents().items() if name.endswith(".js"))
    named = re.findall(r'name: "([\w-]+)",\s(?:title|subtitle)\b', scripts.decode())
    assert set(named) == SHEETS.keys()


def test_sheets(frozen_server, phone, sheet):
    marta = phone(frozen_server)
    open_sheet(marta, frozen_server, sheet)
    assert not (found := findings(marta, [SMALL_PHONE])), found


@pytest.mark.longest
def test_tables(frozen_server, phone, game):
    marta = phone(frozen_server)
    sit(marta, frozen_server, in_mid_play(game, tapete.games()[game].usual_players, 1, 24))
    assert not (found := findings(marta, [DESKTOP])), found


def test_a_button_without_a_name_would_be_found(frozen_server, phone):
    marta = phone(frozen_server)
    marta.page.goto(f"{marta.origin}/nowhere")
    marta.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert findings(marta, [SMALL_PHONE]).startswith("button-name")
