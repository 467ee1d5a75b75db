"""`Cards`, with and without copies, against `collections.Counter`."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tapete.engine.cards import DECK, DECK_WITH_JOKERS, FACES, JOKER, SUITS, Card, Cards, Rank

# Few faces make copies likely. These lie at both ends of the mask, and of a suit.
FEW = [Card.parse(name) for name in ("2c", "3c", "Ac", "2d", "As", "Jk")]
piles = st.lists(st.sampled_from(FEW), max_size=9) | st.lists(st.sampled_from(FACES), max_size=9)


def in_order(cards):
    return sorted(cards, key=FACES.index)


@given(piles)
@example([*FACES, *FACES])
@example(FACES)
def test_a_collection_lists_counts_and_indexes_its_cards(pile):
    cards, listed = Cards.collect(pile), in_order(pile)
    assert list(cards) == listed
    assert list(reversed(cards)) == listed[::-1]
    assert (len(cards), bool(cards)) == (len(pile), bool(pile))
    assert [cards[index] for index in range(-len(pile), len(pile))] == listed * 2
    assert [cards.count(face) for face in FACES] == [pile.count(face) for face in FACES]
    assert [face for face in FACES if face in cards] == list(cards.distinct())
    assert set(cards.distinct()) == set(pile)
    for beyond in (len(pile), -len(pile) - 1):
        with pytest.raises(IndexError):
            cards[beyond]


@given(piles)
def test_copies_have_no_identity(pile):
    cards, backwards = Cards.collect(pile), Cards.collect(pile[::-1])
    assert cards == backwards == Cards.parse(str(cards))
    assert hash(cards) == hash(backwards)


@given(piles, piles)
@example([JOKER], [JOKER, JOKER])
@example([JOKER, JOKER], [JOKER])
def test_the_operators_are_those_of_a_counter(one, other):
    a, b, counted_a, counted_b = *map(Cards.collect, (one, other)), Counter(one), Counter(other)
    assert a + b == Cards.collect([*(counted_a + counted_b).elements()])
    assert a - b == Cards.collect([*(counted_a - counted_b).elements()])
    assert a & b == Cards.collect([*(counted_a & counted_b).elements()])
    assert a | b == Cards.collect([*(counted_a | counted_b).elements()])
    assert (a <= b, a == b) == (counted_a <= counted_b, counted_a == counted_b)
    assert list(a.among(b)) == in_order(card for card in one if card in other)
    for card in other:
        assert a.with_another(card) == a + card.alone
        assert a.without(card) == a - card.alone
    for suit in SUITS:
        assert list(a.of(suit)) == in_order(card for card in one if card.suit is suit)


@given(piles, st.integers(0, 4))
def test_combinations_are_those_of_itertools_without_repeats(pile, size):
    cards = Cards.collect(pile)
    expected = list(dict.fromkeys(combinations(in_order(pile), size)))
    assert cards.ways_to_pick(size) == len(expected)
    assert [tuple(cards.combination(size, index)) for index in range(len(expected))] == expected


def test_the_biggest_counts_are_exact():
    assert DECK.ways_to_pick(26) == 495_918_532_948_104
    assert list(DECK.combination(26, 495_918_532_948_103)) == list(DECK)[26:]
    assert DECK.ways_to_pick(53) == DECK.ways_to_pick(99) == 0
    assert (DECK + DECK).ways_to_pick(2) == 52 * 53 // 2


def test_the_decks():
    assert (len(DECK), len(DECK_WITH_JOKERS), DECK_WITH_JOKERS.count(JOKER)) == (52, 54, 2)
    assert repr(Cards.ranked(Rank.TEN)) == "Tc Td Th Ts"
    assert [card.number for card in Cards.parse("2c Kc Ac Jk")] == [2, 13, 1, 0]


@pytest.mark.parametrize(
    ("text", "name"), [("qS", "Qs"), ("10d", "Td"), ("10D", "Td"), ("td", "Td"), ("JK", "Jk")]
)
def test_a_card_is_read_in_any_case_and_with_10(text, name):
    assert Card.parse(text) is Card.parse(name)
    assert str(Card.parse(text)) == name
    assert text in Cards.parse(name)
    assert text not in Cards.parse("2c")


@pytest.mark.parametrize("text", ["", "X", "1s", "11s", "Qx", "Qss", " Qs", "Q♠"])
def test_what_is_not_a_card_is_named_in_the_error(text):
    with pytest.raises(ValueError, match=f"'{text}' is not a card"):
        Card.parse(text)
