"""Score sheets, kept on a small phone."""

import pytest

import tapete
from tests.browser.keeping import Keeper, new_sheet
from tests.phones import DESKTOP, SMALL_PHONE
from tests.sheets.pencil import of_each

pytestmark = pytest.mark.browser

MADE = of_each(bid=[3, 3, 3, 3], tricks=[4, 3, 3, 3])


def tricks_and_bids(entry):
    return of_each(bid=entry.bids, tricks=entry.tricks)


def knock(entry):
    if entry.knocker is None:
        return {"knocker": -1}
    deadwood = {"knocked_with": entry.knocker_deadwood, "defended_with": entry.defender_deadwood}
    return {"knocker": entry.knocker, **deadwood}


@pytest.mark.parametrize(
    ("game", "options", "facts_of", "slip"),
    [
        ("spades", {"target_score": 300, "blind_nil": False}, tricks_and_bids, "bid.1"),
        ("oh_hell", {"max_cards": 4}, tricks_and_bids, "bid.1"),
        ("gin_rummy", {}, knock, "defended_with"),
    ],
)
def test_a_whole_game_is_kept_with_an_early_round_corrected(
    server, phone, only_in_full, game, options, facts_of, slip
):
    match = tapete.new(game, tapete.games()[game].usual_players, seed=3, dealer=0, options=options)
    tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(match.players)])
    rounds = [facts_of(row.entry) for row in match.view(None).sheet]
    marta = Keeper(phone(server, SMALL_PHONE), new_sheet(server, game, match.players, **options))
    for number, facts in enumerate(rounds, 1):
        if number == len(rounds):
            before = marta.totals()
            marta.correct(2, {slip: rounds[1][slip]})
            assert marta.totals() != before
        marta.taps = 0
        marta.round(facts | {slip: abs(facts[slip] - 1)} if number == 2 else facts)
        assert marta.taps < 20
    assert marta.totals() == list(match.scores[: len(marta.totals())])
    winner = ["Marta", "Abuela", "Leo", "Nico"][match.winners[0]]
    assert winner in marta.page.locator(".ending h2").inner_text()


def test_a_follower_sees_bids_and_totals_and_a_correction_can_be_undone(server, phone):
    code = new_sheet(server, "spades")
    marta, leo = Keeper(phone(server, SMALL_PHONE), code), Keeper(phone(server, DESKTOP), code)
    marta.fill(of_each(bid=[3, 3, 3, 3]))
    leo.page.locator('[data-field="bid.0"]', has_text="3").wait_for()
    leo.page.keyboard.type("3\n3\n3\n")
    marta.phone.sees("Apuesta de 6 cumplida")
    marta.round({})
    assert marta.totals() == [61, 60]
    marta.correct(1, {"tricks.0": 2})
    leo.phone.sees("Las bazas suman 11, y deben ser 13.")
    assert leo.totals() == [-60, 60]
    leo.phone.press_button("Deshacer la corrección")
    marta.page.wait_for_selector(".flawed", state="detached")
    assert marta.totals() == [61, 60]


def test_rounds_written_with_no_connection_are_kept_through_a_reload(server, phone):
    marta = Keeper(phone(server, SMALL_PHONE), new_sheet(server, "spades"))
    marta.page.route("**/changes", lambda route: route.abort())
    for _ in range(2):
        marta.fill(MADE)
        marta.press(".save:enabled")
    marta.phone.sees("Sigue anotando")
    marta.page.reload()
    marta.phone.sees("Mano 3")
    assert marta.totals() == [0, 0]
    marta.page.unroute("**/changes")
    marta.settle()
    assert marta.totals() == [122, 120]


def test_negative_numbers_need_no_keyboard_and_a_note_stays_text(server, phone):
    marta = Keeper(phone(server, SMALL_PHONE), new_sheet(server, "golf", 2))
    marta.round(of_each(sum=[-4, 0]))
    for label in ("Menú", "Sumar o restar", "Abuela", "Cambiar el signo"):
        marta.phone.press_button(label)
    marta.press('[data-press="7"]')
    marta.page.get_by_label("Motivo").fill("<b>**[Qs]**")
    marta.phone.press_button("Guardar")
    marta.phone.sees("Ajuste: <b>**[Qs]**")
    assert marta.totals() == [-4, -7]


def test_someone_joins_in_mid_sheet_with_the_last_players_total(server, phone):
    marta = Keeper(phone(server, SMALL_PHONE), new_sheet(server, "golf", 2))
    marta.round(of_each(sum=[4, 9]))
    for label in ("Menú", "Jugadores", "Añadir un jugador"):
        marta.phone.press_button(label)
    marta.page.keyboard.type("Sol\n")
    marta.phone.press_button("Cerrar")
    marta.phone.sees("Entra Sol")
    marta.round(of_each(sum=[1, 2, 3]))
    assert marta.totals() == [5, 11, 12]


@pytest.mark.usefixtures("only_in_full")
def test_the_last_hand_of_a_tally_needs_no_tap_of_its_own(server, phone):
    marta = Keeper(phone(server, SMALL_PHONE), new_sheet(server, "crazy_eights", 3))
    marta.press(".pad .next")
    for key in ('[data-press="8"]', ".next", '[data-press="K"]', '[data-press="2"]'):
        marta.press(f".pad {key}")
    marta.page.locator(".sum", has_text="+62").wait_for()
    marta.round({})
    for key in ('[data-press="3"]', ".next", '[data-press="4"]', ".next"):
        marta.press(f".pad {key}")
    marta.round({})
    assert (marta.totals(), marta.taps) == ([62, 0, 7], 11)


@pytest.mark.usefixtures("only_in_full")
def test_a_typed_number_is_kept_on_tapping_a_name_or_leaving_the_page(server, phone):
    marta = Keeper(phone(server, SMALL_PHONE), code := new_sheet(server, "cabo", 3))
    marta.press('[data-field="sum.0"]')
    marta.press('.pad [data-press="7"]')
    marta.answer("caller", 1)
    marta.press('[data-field="sum.1"]')
    marta.press('.pad [data-press="4"]')
    marta.page.goto(f"{marta.phone.origin}/real-deck")
    marta.phone.press(marta.page.locator(f'a[href="/r/{code}"]'))
    marta.page.locator('[data-field="sum.1"]', has_text="4").wait_for()
    marta.round({"sum.2": 9})
    assert marta.totals() == [7, 0, 9]


@pytest.mark.usefixtures("only_in_full")
def test_an_answer_that_arrives_under_somebodys_typing_is_not_lost(server, phone):
    code = new_sheet(server, "golf", 3)
    marta, leo = Keeper(phone(server), code), Keeper(phone(server), code)
    leo.press('.pad [data-press="9"]')
    marta.fill(of_each(sum=[2, 5]))
    leo.page.locator('[data-field="sum.1"]', has_text="5").wait_for()
    leo.press(".pad .next")
    marta.phone.sees("Alguien anotó: 2")
