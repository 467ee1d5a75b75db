import random

import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.engine.chance import FastChance
from tapete.engine.sheet import Row
from tapete.games.holdem.equity import Showdowns
from tapete.games.holdem.holdings import bits_of, outs, strength
from tapete.games.holdem.ranges import Ranges
from tapete.games.holdem.scoring import NOT_IN, Entry
from tapete.games.holdem.styles import Style
from tapete.mechanics.poker import best_hand
from tests.games.test_holdem import awaited, on_the_flop, table
from tests.tables import play


def bits(cards):
    return bits_of(Cards.parse(cards).listed())


def choices(match, seeds=4):
    view = awaited(match)
    return [tapete.bot("hard", seed=seed, effort=0.01).choose(view) for seed in range(seeds)]


def verbs(match):
    return {move.verb for move in choices(match)}


def test_the_quick_strength_orders_hands_as_the_rules_do():
    luck, deck = random.Random(0), DECK.listed()
    # Few ranks or few suits make the rare hands common.
    decks = [deck, deck[:26], deck[:13], [card for card in deck if card.number <= 5]]
    hands = [luck.sample(each, luck.choice([5, 6, 7])) for each in decks for _ in range(600)]
    pairs = {(best_hand(Cards.collect(hand)).strength, strength(bits_of(hand))) for hand in hands}
    slow, quick = zip(*sorted(pairs), strict=True)
    assert len(set(slow)) == len(pairs)
    assert list(quick) == sorted(set(quick))


@pytest.mark.parametrize(
    ("hole", "board", "count"),
    [("9h 8h", "7h 6h 2c", 15), ("Ac 2d", "3h 4s Kd", 4), ("Ac Kd", "5h 6h 7h 8h", 0)],
)
def test_outs_are_cards_that_the_board_does_not_give_everyone(hole, board, count):
    assert outs(bits(hole), bits(board)) == count


def test_equity_on_the_river_is_that_of_every_holding_counted_by_its_weight():
    match = on_the_flop(50, 50, holes=["Qs Js", "9h 8h"], board="Kd 9c 5s 2h 2d")
    view = awaited(play(match, *["check"] * 4, "raise 4"))
    ranges = Ranges(view, 2000, FastChance(0))
    board = bits_of(view.visible("board").listed())
    ours, weights = strength(bits("9h 8h") | board), ranges.weights[0]
    theirs = [strength(holding.cards | board) for holding in ranges.holdings]
    shares = [(ours > each) + (ours == each) / 2 for each in theirs]
    exact = sum(share * weight for share, weight in zip(shares, weights, strict=True)) / sum(
        weights
    )
    call = Showdowns(view, ranges, 3000, FastChance(0)).prospect(4)
    assert call.equity == pytest.approx(exact, abs=0.03)
    assert call.gain == pytest.approx(12 * call.equity - 4)
    assert exact < sum(shares) / len(shares) - 0.2  # The bet said something.


def test_it_opens_more_hands_on_the_button_than_under_the_gun():
    holes = ["2c 7d", "3c 8d", "Kc 9d", "4c 9h", "5c Td", "Kh 9s"]
    match = table(*[100] * 6, holes=holes, board="As Ad Ah Qs Qd")
    assert verbs(match) == {"fold"}
    assert verbs(play(match, "fold", "fold", "fold")) == {"raise"}


@pytest.mark.parametrize(("hole", "verb"), [("Ks Kh", "call"), ("Ks 8h", "fold")])
def test_it_calls_a_stranger_all_in_only_with_a_fine_hand(hole, verb):
    match = table(100, 100, holes=[hole, "7c 2d"], board="As Ad Ah Qs Qd")
    assert verbs(play(match, "raise 100")) == {verb}


@pytest.mark.parametrize(
    ("hole", "verb"), [("Tc 7d", "fold"), ("9c 3d", "fold"), ("Ac Jd", "raise")]
)
def test_it_soon_stops_putting_in_chips_that_a_wild_rival_will_take(hole, verb):
    match = table(100, 100, holes=["7c 2d", hole], board="Ks Kd Kh Qs Qd")
    assert "fold" not in verbs(match)
    match._game.sheet = (Row(Entry((2, 2), (1, NOT_IN), 0), (), (100, 100)),) * 3
    assert verbs(match) == {verb}


def test_a_short_stack_goes_all_in_with_an_ace():
    match = table(100, 14, holes=["7c 2d", "Ac 5d"], board="Ks Kd Kh Qs Qd")
    assert {str(move) for move in choices(match)} == {"raise 14"}


@pytest.mark.parametrize(("bet", "folds"), [(2, False), (50, True)])
def test_a_flush_draw_pays_a_small_bet_and_not_a_huge_one(bet, folds):
    match = on_the_flop(50, 50, holes=["Kc Qd", "6h 3h"], board="Kh 9h Jc 2s 2d")
    assert ("fold" in verbs(play(match, f"raise {bet}"))) == folds


def test_a_big_hand_bets_about_the_pot_and_not_three_times_it():
    match = table(100, 100, holes=["Kc Kh", "Ad 2d"], board="3h Ah 9s Ks 4c")
    play(match, "raise 8", "call", "raise 8", "call")
    bets = [int(move.words[0]) for move in choices(match, 8) if move.words]
    assert 16 <= min(bets) <= max(bets) <= 36


def test_it_sometimes_bluffs_a_hand_that_cannot_win():
    match = on_the_flop(50, 50, holes=["Qs Js", "4h 3c"], board="Kd 9c 7s Ah 2d")
    assert {move.verb for move in choices(play(match, *["check"] * 5), 8)} == {"check", "raise"}


def test_the_sheet_tells_who_always_bets_who_always_calls_and_who_waits():
    def hands(staked, places):
        return (Row(Entry(staked, places, 0), (), (100, 100, 100)),) * 6

    sheet = hands((2, 2, 0), (1, NOT_IN, NOT_IN))
    assert Style(0, sheet, 2).wild > 0.8
    assert Style(2, sheet, 2).looseness < 0.6
    caller = Style(0, hands((2, 2, 0), (1, 2, NOT_IN)), 2)
    assert caller.stubborn > 0.7
    assert caller.wild == 0
