"""A hand can be read and tapped on any screen, and stays under the finger."""

import pytest

import tapete
from tests.browser import frozen
from tests.browser.test_table import last_tricks
from tests.hosts import saved_room
from tests.phones import DESKTOP, EXPOSED_POINT, PHONE, SMALL_PHONE
from tests.screenshots import SIDEWAYS, TABLET, in_mid_play
from tests.tables import arranged, truth, walk

pytestmark = pytest.mark.browser
frozen_server = frozen.frozen_server

SIZES = [SMALL_PHONE, *SIDEWAYS, TABLET, {"width": 1024, "height": 768}]
SAMPLE = ("oh_hell", "holdem")
LONG_STATUS = "Pista: juega la dama de picas, porque ya no puedes ganar esta baza y vale 13 puntos."

OUT_OF_REACH = f"""() => [...document.querySelectorAll(".table :is(button, input)")]
  .filter((each) => each.offsetParent && each.checkVisibility({{ visibilityProperty: true }}))
  .filter((each) => each.matches(".pickable, .tappable *, .own *, :not(.mat *, .side *)"))
  .filter((each) => {{
    const {{ left, right, bottom }} = each.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1 || bottom > innerHeight || !({EXPOSED_POINT})(each);
  }})
  .map((each) => each.ariaLabel ?? each.textContent)"""

OFF_THE_CLOTH = """[...document.querySelectorAll(".mat .seat")].filter((seat) =>
  seat.getBoundingClientRect().bottom > seat.closest(".mat").getBoundingClientRect().bottom,
).map((seat) => seat.textContent)"""

SPILLING = """[...document.querySelectorAll(".table > .actions > .btn")].filter((button) => {
  const contents = document.createRange();
  contents.selectNodeContents(button);
  return contents.getBoundingClientRect().width > button.offsetWidth - 2;
}).map((button) => button.innerText)"""

# The width and the height of each card that show, measured through its index.
EXPOSED = """(cards) => cards.map((card) => {
  const box = card.getBoundingClientRect();
  const hits = (x, y) => document.elementFromPoint(box.x + x, box.y + y)?.closest(".card") === card;
  const count = (length, test) => [...Array(Math.ceil(length) + 1).keys()].filter(test).length;
  return [count(box.width, (x) => hits(x, 20)), count(box.height, (y) => hits(12, y))];
})"""


def pytest_generate_tests(metafunc):
    if "game" in metafunc.fixturenames:
        metafunc.parametrize("game", tapete.games() if metafunc.config.option.full else SAMPLE)


@pytest.fixture
def seated(frozen_server, phone):
    def sit(match, seats=1, **options):
        code, tokens = saved_room(frozen_server.folder, match, people=match.players)
        return [phone(frozen_server, **options).sit(code, token) for token in tokens[:seats]]

    return sit


def places(phone):
    """Where each card of the hand lies, leaving out the lift that marks it."""
    return phone.page.locator(".own .hand .card").evaluate_all("""(cards) => cards.map((card) => {
      const { x, y } = card.offsetParent.getBoundingClientRect();
      return [card.dataset.card, x + card.offsetLeft, y + card.offsetTop];
    })""")


def resize(phone, size):
    phone.page.set_viewport_size(size)
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_the_fullest_table_can_be_played_upright_sideways_and_on_a_tablet(seated, game):
    [marta] = seated(in_mid_play(game, tapete.games()[game].players[-1], seed=1, steps=30))
    marta.settled_state()
    for size in SIZES:
        resize(marta, size)
        assert marta.page.evaluate(OUT_OF_REACH) == [], size
        assert marta.page.evaluate(OFF_THE_CLOTH) == [], size
        status = marta.page.locator(".status")
        status.evaluate("(line, text) => { line.firstChild.textContent = text; }", LONG_STATUS)
        box = status.bounding_box()
        tops = marta.page.locator(".own .card").evaluate_all(
            "(cards) => cards.map((card) => card.getBoundingClientRect().top)"
        )
        assert 0 <= box["y"] <= min(tops, default=size["height"]) - box["height"], size


def test_the_longest_call_fits_its_button_beside_its_countdown(seated):
    match = tapete.new("cheat", 4, seed=1)
    match = next(each for each in walk(match, 1) if each.moves(0).races)
    [marta] = seated(match)
    marta.sees("¡Mentiroso!")
    for size in SIZES:
        resize(marta, size)
        assert marta.page.evaluate(SPILLING) == [], size


@pytest.mark.parametrize(("size", "least"), [(SMALL_PHONE, [32, 44]), (SIDEWAYS[0], [31, 41])])
def test_forty_cards_can_each_be_read_and_tapped_with_the_actions_in_view(seated, size, least):
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
    hands = {"hand:0": " ".join(deck[:40]), "hand:1": " ".join(deck[40:46])}
    [marta] = seated(arranged("cheat", 3, hands, rest="hand:2", dealer=2), size=size)
    exposed = marta.page.locator(".hand .card").evaluate_all(EXPOSED)
    assert len(exposed) == 40
    assert [each for each in exposed if each[0] < least[0] or each[1] < least[1]] == []
    marta.press(marta.card("Ac"))
    assert marta.page.locator(".table > .actions .primary").is_enabled()
    assert marta.page.evaluate(OUT_OF_REACH) == []


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS[0], DESKTOP])
def test_the_hand_stays_put_when_a_card_asks_for_a_suit(seated, size):
    zones = {"hand:0": "8c 3d 4d 5h 9s", "hand:1": "2c 2d", "discards": "Kd"}
    [marta] = seated(arranged("crazy_eights", 2, zones, rest="stock", dealer=1), size=size)
    before = places(marta)
    marta.press(marta.card("8c"))
    assert marta.page.locator(".chip").count() == 4
    assert places(marta) == before


def test_cards_that_arrive_wait_until_the_finger_has_lifted(seated):
    match = tapete.new("hearts", 3, seed=1)
    for seat in (0, 2):
        match.play(seat, match.moves(seat)[0])
    marta, abuela = seated(match, 2, size=DESKTOP)
    before = places(marta)
    card = before[-1][0]
    marta.page.mouse.move(*marta.card(card).evaluate(EXPOSED_POINT))
    marta.page.mouse.down()
    abuela.make(str(match.moves(1)[0]))
    marta.settled_state()
    assert places(marta) == before
    marta.page.mouse.up()
    held = len(truth(match)["hand:0"])
    marta.page.wait_for_function(
        "(n) => document.querySelectorAll('.hand .card').length > n", arg=held
    )


def test_suit_selection_legality_and_turn_each_have_a_shape(seated):
    """Nothing that is compared here is a colour, so it all holds in greyscale."""
    marta, abuela = seated(last_tricks("Kc 3c 9d 9h 9s", "5c 4d", "6c 5d"), 2, size=PHONE)
    marta.press(marta.card("Kc"))
    marked = """(element) => {
      const mark = getComputedStyle(element, "::before");
      return mark.content === "none" ? "" : `${mark.width} ${mark.borderRadius}`;
    }"""
    states = [marta.card(card) for card in ("Kc", "3c", "9d")]
    assert len({card.evaluate(marked) for card in states}) == 3
    selected, legal, barred = (card.bounding_box()["y"] for card in states)
    assert selected + 6 <= legal <= barred - 6
    outline = "(card) => document.querySelector(`#card-${card} .corner-index`).innerHTML"
    assert len({marta.page.evaluate(outline, card) for card in ("9d", "9h", "9s")}) == 3
    assert [bool(each.page.locator(".status").evaluate(marked)) for each in (marta, abuela)] == [
        True,
        False,
    ]
    seats = abuela.page.locator(".portrait").all()
    assert [seat.get_attribute("data-seat") for seat in seats if seat.evaluate(marked)] == ["0"]
