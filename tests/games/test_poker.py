import pickle
import random
from itertools import combinations, pairwise

import pytest

from tapete.engine.cards import DECK, Cards
from tapete.engine.errors import Refusal
from tapete.engine.wording import Reader
from tapete.mechanics.poker import Category, best_hand

WORST_FIRST = [
    ("7c 5d 4h 3s 2c", "Carta alta: 7", "High card: 7"),
    ("Qc Qd 9h 4s 2c", "Pareja de reinas", "Pair of queens"),
    ("Kc Kd 9h 9s Ac", "Doble pareja: K y 9", "Two pair: K and 9"),
    ("2c 2d 2h 4s 3c", "Trío de doses", "Three twos"),
    ("Ac 2d 3h 4s 5c", "Escalera de A a 5", "Straight, A to 5"),
    ("7h 5h 4h 3h 2h", "Color de corazones", "Flush in hearts"),
    ("2c 2d 2h Ts Tc", "Full de 2 y 10", "Full house: 2 over 10"),
    ("Ac Ad Ah As 3c", "Póquer de ases", "Four aces"),
    ("Ad 2d 3d 4d 5d", "Escalera de color (5)", "Straight flush to 5"),
    ("Ts Js Qs Ks As", "Escalera real", "Royal flush"),
]


def hand(text):
    return best_hand(Cards.parse(text))


def test_the_categories_are_in_order_and_have_names():
    hands = [hand(cards) for cards, _, _ in WORST_FIRST]
    assert [each.category for each in hands] == list(Category)
    for worse, better in pairwise(hands):
        assert (worse < better, worse <= better, worse != better) == (True, True, True)
        assert (worse > better, worse >= better, worse == better) == (False, False, False)
    for each, (_, spanish, english) in zip(hands, WORST_FIRST, strict=True):
        assert [Reader(language).plain(each.name) for language in ("es", "en")] == [
            spanish,
            english,
        ]
        assert spanish.startswith(Reader("es").plain(each.kind))


@pytest.mark.parametrize(
    ("board", "better", "worse"),
    [
        ("3c 4d 5h Ks Kd", "6s 2c", "As 2d"),
        ("Ks Kd 9c 9h 5s", "Qh 2d", "4c 4d"),
        ("9c 9d 9h 9s 2c", "Kd 3c", "Qc Qd"),
        ("8c 8d 3h 3s Ac", "8h 2c", "3c Kd"),
        ("Ah Jh 8h 6h 2c", "4h 2d", "3h Ac"),
        ("Ac Ad Kh 9s 2c", "8d 3c", "7d 6c"),
    ],
)
def test_ties_within_a_category_are_broken_by_rank(board, better, worse):
    assert hand(f"{board} {better}") > hand(f"{board} {worse}")


def test_suits_and_a_sixth_card_break_no_tie():
    aces, low = hand("5s 6d 7h 8c 9s Ah Ad"), hand("5s 6d 7h 8c 9s 2c 3c")
    assert aces == low
    assert len({aces, low, hand("5c 6c 7c 8c 9d"), pickle.loads(pickle.dumps(aces))}) == 1


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("Ah 2c 3h 8d 9s Qs Kd", "<high_card: Ah Kd Qs 9s 8d>"),
        ("Kc Kd Kh 4c 4d 4h As", "<full_house: Kc Kd Kh 4c 4d>"),
        ("4c 4d 4h 4s Kc Kd Ah", "<quads: 4c 4d 4h 4s Ah>"),
        ("5h 6h 7h 8h 9c Th 2c", "<flush: Th 8h 7h 6h 5h>"),
        ("5h 6h 7h 8h 9h Tc Ah", "<straight_flush: 9h 8h 7h 6h 5h>"),
        ("Ac 2d 3h 4s 5c 5d Kh", "<straight: 5c 4s 3h 2d Ac>"),
    ],
)
def test_the_best_five_are_named_in_order(cards, best):
    assert repr(hand(cards)) == best


@pytest.mark.parametrize(
    ("cards", "key"),
    [
        ("2c 3c 4c 5c", "holdem.refusal.hand_size"),
        ("2c 3c 4c 5c 6c 7c 8c 9c", "holdem.refusal.hand_size"),
        ("2c 2c 4c 5c 6c", "refusal.deck_has_extra"),
        ("Jk 3c 4c 5c 6c", "refusal.deck_has_extra"),
    ],
)
def test_what_is_no_poker_hand_is_refused(cards, key):
    with pytest.raises(Refusal) as refused:
        hand(cards)
    assert refused.value.reason.key == key


def test_six_or_seven_cards_are_as_good_as_their_best_five(amount):
    luck = random.Random(0)
    decks = [DECK.listed(), DECK.listed()[:26], [card for card in DECK if card.number < 7]]
    for _ in range(amount(300, 5000)):
        cards = luck.sample(luck.choice(decks), luck.choice([6, 7]))
        best = best_hand(Cards.collect(cards))
        assert best == max(best_hand(Cards.collect(list(five))) for five in combinations(cards, 5))
        assert best == best_hand(Cards.collect(list(best.cards)))
        assert set(best.cards) <= set(cards)
