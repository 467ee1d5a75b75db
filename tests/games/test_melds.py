import random
from functools import cache
from itertools import combinations

import pytest

from tapete.engine.cards import DECK, NO_CARDS, Cards
from tapete.mechanics.melds import (
    best_melds,
    deadwood,
    deadwood_without,
    discards_leaving,
    settle,
    total_pips,
)
from tests.tables import records

cards = Cards.parse


def is_meld(some):
    numbers = sorted(card.number for card in some)
    in_a_row = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    one_suit = len({card.suit for card in some}) == 1
    return len(numbers) >= 3 and (len(set(numbers)) == 1 or (one_suit and in_a_row))


@cache
def by_brute_force(hand, melds=()):
    """The least deadwood, trying every meld and every lay-off on `melds` in every order."""
    options = [total_pips(hand)]
    for size in (3, 4, 5):
        for some in filter(is_meld, combinations(hand, size)):
            options.append(by_brute_force(hand - Cards.collect(list(some)), melds))
    for card in hand:
        for at, meld in enumerate(melds):
            if is_meld([*meld, card]):
                longer = (*melds[:at], meld | card.alone, *melds[at + 1 :])
                options.append(by_brute_force(hand.without(card), longer))
    return min(options)


def tangled(seed, count):
    """Cards from seven ranks, so that sets and runs cross."""
    luck = random.Random(seed)
    lowest = luck.randint(1, 7)
    return luck.sample([card for card in DECK if lowest <= card.number < lowest + 7], count)


@pytest.mark.parametrize(
    ("hand", "least"),
    [
        ("7c 7d 7h 7s 8s 9s 2c 3c 4c Ad", 1),
        ("7c 7d 7s 8s 9s 2h 3h 4h Ad 2c", 17),
        ("Qs Ks As 2d 3d 4d 9c 9d 9h 5c", 26),
        ("Ks As 2s", 13),
        ("As 2s 3s 4s 5s 6s 7s 8s 9s Ts", 0),
        ("", 0),
    ],
)
def test_the_least_deadwood(hand, least):
    assert deadwood(cards(hand)) == best_melds(cards(hand)).deadwood == least


def test_a_thousand_hands_have_the_deadwood_that_open_spiel_gives(outside_data):
    hands = records(outside_data / "gin-rummy" / "deadwood.jsonl")
    assert len(hands) == 1000
    for record in hands:
        hand = cards(record["hand"])
        melds, loose, least = best_melds(hand)
        assert deadwood(hand) == least == total_pips(loose) == record["deadwood"]
        assert all(map(is_meld, melds))
        assert sum(melds, loose) == hand


def test_a_long_run_stays_whole():
    assert best_melds(cards("2s 3s 4s 5s 6s 7s")).melds == (cards("2s 3s 4s 5s 6s 7s"),)


def test_among_equal_meldings_the_one_that_takes_fewest_lay_offs_is_shown():
    assert set(best_melds(cards("7c 7d 7h 7s 4s 5s 6s")).melds) == {
        cards("7c 7d 7h 7s"),
        cards("4s 5s 6s"),
    }
    square = best_melds(cards("4c 5c 6c 4d 5d 6d 4h 5h 6h"))
    assert set(square.melds) == {cards("4c 4d 4h"), cards("5c 5d 5h"), cards("6c 6d 6h")}


def test_each_discard_leaves_the_deadwood_of_the_other_ten(amount):
    for seed in range(amount(40, 400)):
        hand = Cards.collect(tangled(seed, 11))
        left = {card: deadwood(hand.without(card)) for card in hand}
        assert deadwood_without(hand) == left
        assert set(discards_leaving(hand, 10)) == {card for card in hand if left[card] <= 10}


@pytest.mark.parametrize(
    ("knocker", "defender", "laid_off", "left"),
    [
        ("4h 5h 6h Ad", "7h 8h 3h Th", "3h 7h 8h", 10),
        ("4h 5h 6h Ad", "7h 7c 7d 7s 8h", "7h 8h", 0),  # It pays to shorten a set.
        ("4h 5h 6h Ad", "7h 7c 7d 8h", "", 8),  # It does not pay to break one.
        ("7c 7d 7s 4h 5h 6h Ad", "7h 8h", "7h 8h", 0),  # The 7 goes on the run, not the set.
        ("9c 9d 9s Ad", "9h Th", "9h", 10),
        ("9c 9d 9s 2d 2h", "2c", "", 2),
        ("Jc Qc Kc 2d", "Ac", "", 1),
        ("4h 5h 6h", "7h 8h", "", 15),
    ],
)
def test_lay_offs(knocker, defender, laid_off, left):
    showdown = settle(cards(knocker), cards(defender))
    assert sum(showdown.laid_off, NO_CARDS) == cards(laid_off)
    assert showdown.defender.deadwood == left


def test_a_defence_is_as_good_as_brute_force_finds(amount):
    with_lay_offs = 0
    for seed in range(amount(25, 300)):
        dealt = tangled(seed, 20)
        knocker, defender = Cards.collect(dealt[:10]), Cards.collect(dealt[10:])
        shown, defence, laid_off = settle(knocker, defender)
        assert defence.deadwood == by_brute_force(defender, shown.melds if shown.deadwood else ())
        assert sum((*defence.melds, *laid_off), defence.loose) == defender
        assert all(is_meld(meld | more) for meld, more in zip(shown.melds, laid_off, strict=True))
        with_lay_offs += any(laid_off)
    assert with_lay_offs >= 10


@pytest.mark.parametrize("hand", ["Jk 2c 3c", "2c 2c 2d"])
def test_jokers_and_copies_are_refused(hand):
    with pytest.raises(ValueError, match="one deck"):
        deadwood(cards(hand))
