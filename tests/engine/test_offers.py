"""Offers as lazy lists, against `itertools`, and the notation of their moves."""

import pickle
import random
from itertools import combinations, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete import Card, Cards, Move, UnreadableMove
from tapete.engine.cards import DECK, DECK_WITH_JOKERS
from tapete.engine.moves import Verb
from tapete.engine.offers import NOTHING, Amount, Choice, Offer, any_of
from tests.engine.whole_numbers import Index

VERBS = [Verb(name) for name in ("play", "pass", "move")]
FEW = [Card.parse(name) for name in ("2c", "Td", "Qs", "As", "Jk")]
WORDS = ["1", "2", "f", "h"]

choices = st.builds(
    Choice,
    st.lists(st.sampled_from(WORDS), unique=True, max_size=3),
    st.integers(1, 3),
    st.booleans(),
)


def offers_of(verb):
    among = st.lists(st.sampled_from(FEW), max_size=5).map(Cards.collect)
    then = st.lists(choices, max_size=2).map(tuple)
    return st.builds(Offer, st.just(verb), st.integers(0, 3), among, then)


alternatives = st.tuples(*map(offers_of, VERBS)).map(list)


def fillings(choice):
    return list((permutations if choice.ordered else combinations)(choice.among, choice.pick))


def spelt_out(offers):
    for offer in offers:
        picks = dict.fromkeys(combinations(offer.among, offer.pick))
        for cards, *parts in product(picks, *map(fillings, offer.then)):
            yield Move(offer.verb.name, Cards.collect(list(cards)), sum(parts, ()))


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("pick", range(7))
def test_a_choice_is_indexed_as_itertools_lists_it(pick, ordered):
    choice = Choice(list("abcde"), pick, ordered)
    assert [tuple(choice.words_at(index)) for index in range(choice.ways)] == fillings(choice)
    assert all(choice.accepts(words) for words in fillings(choice))


@given(alternatives)
def test_an_offer_is_the_list_of_its_moves(offers):
    joined, moves = any_of(offers), list(spelt_out(offers))
    assert list(joined) == list(offers[0] | offers[1] | offers[2]) == moves
    assert (len(joined), bool(joined)) == (len(moves), bool(moves))
    assert all(move in joined and str(move) in joined for move in moves)
    assert list(joined.using(VERBS[1])) == list(spelt_out(offers[1:2]))
    assert list(pickle.loads(pickle.dumps(joined))) == moves


@given(alternatives, alternatives)
def test_an_offer_holds_no_other_move(offers, others):
    def unordered(move):
        return move.verb, move.cards, tuple(sorted(move.words))

    joined, offered = any_of(offers), set(map(unordered, spelt_out(offers)))
    for move in [*spelt_out(others), *(verb.bare for verb in VERBS)]:
        assert unordered(move) in offered or move not in joined


@given(alternatives, st.data())
def test_indexes_and_slices_are_those_of_a_list(offers, data):
    joined, moves = any_of(offers), list(spelt_out(offers))
    for kind in (int, Index):
        assert [joined[kind(index)] for index in range(-len(moves), len(moves))] == moves * 2
        for beyond in (len(moves), -len(moves) - 1, 10**30, -(10**30)):
            with pytest.raises(IndexError, match="no such move"):
                joined[kind(beyond)]
    part = data.draw(st.slices(len(moves) + 2))
    assert joined[part] == moves[part]
    assert list(reversed(joined)) == moves[::-1]


@pytest.mark.parametrize("index", [1.0, "0", None])
def test_an_index_must_be_a_whole_number(index):
    with pytest.raises(TypeError, match="integer"):
        Offer(VERBS[0], 1, DECK)[index]


def test_random_picks_from_an_offer_too_big_to_list():
    offer, luck = Offer(VERBS[1], 13, DECK), random.Random(0)
    assert len(offer) == 635_013_559_600
    picked = [*luck.sample(offer, 20), luck.choice(offer), *luck.choices(offer, k=3)]
    assert len(set(picked)) == 24
    assert all(move in offer and len(move.cards) == 13 for move in picked)
    assert repr(offer).startswith("<635013559600 moves: pass 2c 3c")


def test_random_samples_an_offer_as_it_does_a_list():
    offer = Offer(VERBS[0], 1, Cards.parse("2c Td Qs")) | Offer(VERBS[1])
    assert random.Random(1).sample(offer, 4) == random.Random(1).sample(list(offer), 4)


def test_words_are_not_repeated_missing_or_left_over():
    offer = Offer(VERBS[2], then=(Choice(["1", "2", "3"], 2),))
    assert "move 3 1" in offer
    for wrong in ("move 1 1", "move 1", "move 1 2 3", "move 1 4", "move 2c 1 2", "", None, 3):
        assert wrong not in offer
    assert "play 2c h" not in Offer(VERBS[0], 1, DECK)
    assert list(NOTHING) == NOTHING.to_list() == []


@given(
    st.lists(st.sampled_from(DECK_WITH_JOKERS.listed()), max_size=6),
    st.lists(st.sampled_from(WORDS), max_size=3),
)
def test_a_move_round_trips_through_its_notation(cards, words):
    move = Move("move", Cards.collect(cards), tuple(words))
    for notation in (str(move), str(move).upper(), "\t" + str(move).replace(" ", "  ") + "\r\n"):
        assert Move.parse(notation) == move
        assert hash(Move.parse(notation)) == hash(move)


@pytest.mark.parametrize(
    ("notation", "verb", "cards", "words"),
    [
        ("pass 2s 6d 5c", "pass", "5c 6d 2s", ()),
        ("play 8h c", "play", "8h", ("c",)),
        ("call h alone", "call", "", ("h", "alone")),
        ("raise 10", "raise", "", ("10",)),
        ("move 10h 3", "move", "Th", ("3",)),
        ("play Jk jk", "play", "Jk Jk", ()),
        ("blind_nil", "blind_nil", "", ()),
    ],
)
def test_notation_is_a_verb_then_cards_then_words(notation, verb, cards, words):
    move = Move.parse(notation)
    assert (move.verb, str(move.cards), move.words) == (verb, cards, words)


@pytest.mark.parametrize("given", ["", " \n", "play\0", "play \ud800", "x" * 201, None, 7, b"draw"])
def test_what_is_not_notation_is_unreadable(given):
    with pytest.raises(UnreadableMove, match="That is not a move"):
        Move.read(given)


def test_an_amount_is_any_whole_number_in_its_range():
    offer = Offer(Verb("raise"), then=(Amount(4, 1000),))
    assert (len(offer), str(offer[0]), str(offer[-1])) == (997, "raise 4", "raise 1000")
    assert "raise 12" in offer
    for wrong in (
        "raise 3",
        "raise 1001",
        "raise 012",
        "raise ²",
        "raise 5.0",
        "raise",
        "raise 5 5",
    ):
        assert wrong not in offer


def test_a_rank_alone_is_a_card_but_not_within_a_move():
    hand = Cards.parse("7 A 7 Q 7")
    assert (str(hand), len(hand), hand.count(Card.parse("7"))) == ("7 7 7 Q A", 5, 3)
    assert str(hand - Cards.parse("7 Q")) == "7 7 A"
    assert Move.parse("bid 7").words == ("7",)
