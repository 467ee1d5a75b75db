import pytest

import tapete
from tapete.engine.cards import DECK_WITH_JOKERS, JOKER, Cards
from tapete.games.flip7.faces import Faces
from tapete.games.flip7.odds import Row, after_a_hit, counted, kind_of
from tapete.games.flip7.rules import Standing
from tapete.games.flip7.scoring import Options
from tests.games.test_flip7 import position
from tests.tables import play

ACTIVE, STAYED = Standing.ACTIVE, Standing.STAYED
FACES = Faces(Options(queens_double=True))


def choices(match):
    view = match.view(match.waiting[0])
    return {str(tapete.bot("hard", seed=seed, effort=0.02).choose(view)) for seed in range(3)}


def by_brute_force(row, stock, ahead):
    points = 0
    for card in stock:
        after = row | card.alone  # A second joker is passed on.
        if FACES.repeats(card, after):
            if JOKER not in row:
                continue
            after = row.without(JOKER)
        best = FACES.worth(after)
        if ahead and FACES.count(after) < 7:
            best = max(best, by_brute_force(after, stock.without(card), ahead - 1))
        points += best
    return points / len(stock)


@pytest.mark.parametrize("row", ["3c 9c", "Jk 5c 9c Tc", "Ac 2c 3c 4c 5c 6c", "Qc 9c"])
def test_the_odds_are_those_of_trying_every_order_of_the_stock(row):
    row, stock = Cards.parse(row), Cards.parse("3d 3h 5d 7d 9d 9h Jd Qd Jk")
    held, coming = ([kind_of(card, FACES) for card in cards] for cards in (row, stock))
    exact = after_a_hit(Row(held), counted(coming), counted([]), 2)
    assert exact == pytest.approx(by_brute_force(row, stock, 2))


def knowing(stock, *rows, **variables):
    """Every other card has been seen to go to the discards."""
    match = position(*rows, coming=stock, rest="discards", **variables)
    gone = DECK_WITH_JOKERS - Cards.parse(" ".join([stock, *rows]))
    match._history.witness(0).memory.see(gone, "discards", -1)
    return match


def test_it_goes_by_the_cards_that_are_left():
    assert choices(knowing("2d 3d 4d 5d", "9c Tc Jc Qc", "6c")) == {"hit"}
    assert choices(knowing("9d 9h Td 2d", "9c Tc", "6c")) == {"stay"}


def test_it_does_not_sit_on_a_small_safe_row_to_nurse_a_lead():
    rows, totals = ("Ac Tc", "Jk 9c", "Ad 4c"), (163, 142, 109)
    assert choices(knowing("2d 5d 5h 8d 9d Td Kd", *rows, totals=totals)) == {"hit"}


def test_it_banks_a_win_and_never_stays_into_a_loss():
    alone = {"standings": (ACTIVE, STAYED)}
    assert choices(position("2c 3c", "9c", totals=(196, 150), **alone)) == {"stay"}
    assert choices(position("8c 9d Tc Jc Qc", "9c", totals=(140, 195), **alone)) == {"hit"}


def test_it_takes_a_poor_bet_when_a_rival_is_about_to_win():
    rows, standings = ("7c 8c 9c Tc Jc", "Qc"), (ACTIVE, STAYED)
    assert choices(position(*rows, standings=standings)) == {"stay"}
    assert choices(position(*rows, standings=standings, totals=(150, 187))) == {"hit"}


@pytest.mark.parametrize(
    ("king", "totals", "aimed"),
    [("Kh", (0, 0, 0), "force 1"), ("Ks", (150, 190, 150), "freeze 2")],
)
def test_it_forces_a_long_row_and_never_freezes_a_winner(king, totals, aimed):
    match = position("2c 6d 7d", "8c 9c Tc Jc Qc", "3c", coming=king, totals=totals)
    assert choices(play(match, "hit")) <= {aimed}
