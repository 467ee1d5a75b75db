"""Playing alone, by finger and by mouse."""

import pytest

import tapete
from tests.browser.test_taps import caught
from tests.games.test_klondike import blocked, few, nearly_won
from tests.games.test_pyramid import base
from tests.hosts import saved_room
from tests.phones import DESKTOP, SMALL_PHONE
from tests.server.test_solved_solitaires import HOPELESS_SEED, resigned
from tests.tables import play

pytestmark = pytest.mark.browser

SIDEWAYS = {"width": 640, "height": 360}


@pytest.fixture
def alone(server, phone):
    def sit(match, size=SMALL_PHONE, **options):
        code, [token] = saved_room(server.folder, match)
        player = phone(server, size, **options).sit(code, token)
        player.settled_state()
        return player

    return sit


def head_of(card):
    box = card.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 12


def drag(player, word, to, off=(0, 0), meanwhile=lambda: None):
    """Drag a card to another, or to a point, and miss it by `off`."""
    player.page.wait_for_function("() => !document.getAnimations().length")
    x, y = head_of(player.card(word))
    end = head_of(player.card(to)) if isinstance(to, str) else to
    across, down = end[0] + off[0] - x, end[1] + off[1] - y
    path = [(x + across * step / 4, y + down * step / 4) for step in range(5)]
    if player.touch:
        screen = player.context.new_cdp_session(player.page)
        for point, kind in zip(path, ["touchStart"] + ["touchMove"] * 4, strict=True):
            points = [{"x": point[0], "y": point[1]}]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        meanwhile()
        player.page.wait_for_timeout(150)  # A finger that lifts while moving eats the next tap.
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        player.page.mouse.move(x, y)
        player.page.mouse.down()
        player.page.mouse.move(*path[-1], steps=4)
        meanwhile()
        player.page.mouse.up()


def lands(player, card, zone):
    player.page.wait_for_selector(f'[data-in="{zone}"][data-card="{card}"]')
    return player.settled_state()


def moves_made(player):
    return player.settled_state()["view"]["variables"]["moves_made"]


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP, SIDEWAYS], ids=str)
def test_a_run_follows_the_pointer_and_lands_though_the_drop_is_rough(alone, size, request):
    if size is not SMALL_PHONE:
        request.getfixturevalue("only_in_full")
    marta = alone(few("9s 8h 7c", "2d", "9c", "4d", waste="As", stock="5s"), size)
    width, start = marta.card("9c").bounding_box()["width"], head_of(marta.card("7c"))

    def run_is_carried():
        marta.page.wait_for_selector('.target[data-zone="column:3"]')
        assert head_of(marta.card("7c"))[0] > start[0] + 2 * width

    drag(marta, "8h", "9c", off=(0.7 * width, 130), meanwhile=run_is_carried)
    assert lands(marta, "7c", "column:3")["view"]["zones"]["column:3"] == ["9c", "8h", "7c"]
    drag(marta, "As", head_of(marta.page.locator('[data-zone="foundation:d"]')))
    lands(marta, "As", "foundation:s")
    assert moves_made(marta) == 2


def test_a_bad_drop_snaps_back_with_the_reason_and_a_change_of_mind_says_nothing(alone):
    marta = alone(few("6c", "7s", "2d", "7h", stock="5s"), motion=True)
    marta.page.wait_for_function("() => !document.getAnimations().length")
    home = marta.card("6c").bounding_box()
    drag(marta, "6c", "6c", off=(5, 90))
    marta.page.wait_for_function("() => !document.getAnimations().length")
    assert "Te toca" in marta.status()
    drag(marta, "6c", "7s")
    marta.page.locator(".status", has_text="bajan alternando colores").wait_for()
    marta.page.wait_for_function("() => !document.getAnimations().length")
    assert marta.card("6c").bounding_box() == home
    assert (marta.page.locator("[aria-pressed=true]").count(), moves_made(marta)) == (0, 0)


def test_an_unsteady_tap_selects_once(alone, only_in_full):
    for size in (SMALL_PHONE, DESKTOP):
        marta = alone(few("6c", "7h", stock="5s"), size)
        drag(marta, "6c", "6c", off=(7, 8))
        marta.page.wait_for_selector('[aria-pressed=true][data-card="6c"]')
        marta.press(marta.card("7h"))
        lands(marta, "6c", "column:2")


def test_a_double_tap_sends_a_card_up_even_while_the_last_move_is_on_its_way(alone):
    marta, held = alone(few("As", "2h", "3c", "2s", stock="5s"), motion=True), []
    marta.page.wait_for_function("() => !document.getAnimations().length")
    marta.page.route("**/moves", lambda route: held.append(route), times=1)
    for point in [head_of(marta.card(card)) for card in ("As", "2s")]:
        for _ in range(2):
            marta.page.touchscreen.tap(*point)
    caught(marta, held).continue_()
    lands(marta, "2s", "foundation:s")
    assert moves_made(marta) == 2


def test_a_hint_lights_one_destination_and_the_player_may_choose_another(alone, only_in_full):
    marta = alone(blocked("2c | 7h", "8s", "8c", stock="5s"))
    for column, taken in [("8c", "column:3"), ("8s", "column:2")]:
        marta.press_button("Pista")
        marta.page.wait_for_selector(".advice")
        assert marta.page.locator(".target").get_attribute("data-zone") == "column:2"
        assert moves_made(marta) == 0
        marta.press(marta.card(column))
        lands(marta, "7h", taken)
        marta.press_button("Deshacer")
        lands(marta, "7h", "column:1")


def test_pyramid_pairs_by_drag_explains_a_wrong_sum_and_finishes_by_itself(alone):
    marta = alone(base("6c 2d Jd Kc 4h 9h 5s", waste="7h", stock="8c"))
    drag(marta, "6c", "5s")
    marta.page.locator(".status", has_text="suman 11").wait_for()
    drag(marta, "7h", "6c", off=(14, 20))
    marta.page.locator(".progress", has_text="1 jugada").wait_for()
    assert not marta.page.get_by_role("button", name="Terminar").count()
    marta.make("draw")
    marta.press_button("Terminar")
    marta.page.locator("dialog h2", has_text="¡Ganaste en 6 jugadas!").wait_for()
    won = marta.page.locator("[data-sheet=end] tr", has_text="Ganadas")
    won.wait_for()
    assert won.locator("td").all_inner_texts() == ["1 (100 %)", "1 (100 %)"]


def test_the_stuck_warning_offers_a_way_out_a_restart_and_a_new_deal(alone):
    marta = alone(play(blocked("8s", waste="5h 7d 4d"), "recycle", "draw", "draw"))
    assert marta.sheet() is None
    marta.make("move 7d 1")
    marta.press(marta.page.locator("[data-sheet=stuck] button", has_text="Deshacer"))
    lands(marta, "7d", "waste")
    marta.make("move 7d 1")
    marta.press_button("Mirar la mesa")
    marta.make("draw")
    marta.settled_state()
    assert (marta.sheet(), "Sin salida" in marta.status()) == (None, True)
    marta.press_button("Nueva")
    marta.press_button("Repetir este reparto")
    assert lands(marta, "4d", "waste")["view"]["variables"]["moves_made"] == 0
    marta.press_button("Nueva")
    marta.press_button("Repartir de nuevo")
    marta.page.get_by_text("Mazo · 24").wait_for()


def test_a_resigned_game_can_be_undone_and_won_and_the_menu_has_the_statistics(alone, only_in_full):
    marta = alone(nearly_won(), language="en")
    marta.make("resign")
    marta.press(marta.page.locator("[data-sheet=end] button", has_text="Undo"))
    marta.page.locator("[data-sheet=end]").wait_for(state="detached")
    marta.make("move Qc f")
    marta.make("finish")
    marta.page.locator("dialog h2", has_text="You won in 10 moves, assisted!").wait_for()
    marta.press_button("Close")
    marta.press(marta.page.locator(".bar .menu"))
    marta.press_button("My statistics")
    won = marta.page.locator("[data-sheet=statistics] tr", has_text="Won")
    won.wait_for()
    assert won.locator("td").all_inner_texts() == ["1 (100%)", "0"]


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_on_its_side_a_phone_shows_every_card_and_button(alone, game, only_in_full):
    marta = alone(play(tapete.new(game, seed=1), "draw"), SIDEWAYS)
    for thing in marta.page.locator(".table :is(button.card, .btn)").all():
        box = thing.bounding_box()
        assert box["width"] >= 40
        assert 0 <= box["x"] <= SIDEWAYS["width"] - box["width"]
        assert 0 <= box["y"] <= SIDEWAYS["height"] - box["height"]


def test_after_a_loss_the_table_says_whether_the_deal_could_be_won(alone, only_in_full):
    marta = alone(resigned(HOPELESS_SEED))
    marta.page.get_by_role("button", name="¿Se podía ganar?").click()
    marta.page.get_by_text("No, no se podía ganar").wait_for()


def test_the_deal_of_the_day_is_on_the_home_page_and_at_the_table(server, phone, only_in_full):
    marta = phone(server, SMALL_PHONE)
    marta.page.goto(marta.origin)
    marta.page.get_by_role("button", name="1", exact=True).click()
    marta.page.locator(".daily").get_by_role("button", name="Pirámide").click()
    marta.page.wait_for_selector('[data-in="pyramid"]')
    dealt = marta.settled_state()
    assert dealt["view"]["options"]["winnable"]
    marta.page.get_by_role("button", name="Nueva").click()
    with marta.page.expect_response("**/daily") as answer:
        marta.page.get_by_role("button", name="Reparto del día").click()
    again = answer.value.json()
    assert again["table"]["began_at"] > dealt["table"]["began_at"]
    assert again["view"]["zones"] == dealt["view"]["zones"]
