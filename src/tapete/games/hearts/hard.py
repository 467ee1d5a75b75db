"""The moves that `hard` weighs in Hearts. What no decent player would do is left out."""

from __future__ import annotations

from itertools import combinations
from typing import Final

from ...engine.cards import Card, Cards
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.tricks import winning_position
from ...search.tricks.worlds import Imagination
from .rules import CARDS_PASSED, JACK_OF_DIAMONDS, PASS, PENALTY_CARDS, PLAY, QUEEN_OF_SPADES

_CARDS_TO_PASS_FROM: Final = 7
_EFFORT_A_CARD: Final = 0.02  # Each card beyond the first three is weighed only with this much.
_POSSIBLE_MOON_CARDS: Final = 4


def passes(imagination: Imagination, effort: float) -> list[Move]:
    """Any three of the cards that instinct would pass first."""
    table = imagination.blank()
    cards = {table.bits(card.alone): card for card in imagination.view.hand}
    unwanted: list[Card] = []
    rest = table.mover.hand
    for _ in range(min(CARDS_PASSED + int(effort / _EFFORT_A_CARD), _CARDS_TO_PASS_FROM)):
        worst = table.favourite(rest)
        unwanted.append(cards[worst])
        rest ^= worst
        if len(unwanted) < CARDS_PASSED:
            table.act(worst)
    return [PASS(Cards.collect(list(three))) for three in combinations(unwanted, CARDS_PASSED)]


def plays(view: View, shooter_is_ahead: bool) -> list[Move]:
    """From the highest down, since of two equal cards people get rid of the higher."""
    cards = [move.card for move in view.moves][::-1]
    trick = [card for card in view.zone("trick") if card is not None]
    winners = [card for card in cards if winning_position([*trick, card]) == len(trick)]
    on_the_table = Cards.collect(trick)
    jack_counts = view.options["jack_of_diamonds"]
    if len(trick) == view.players - 1:
        if shooter_is_ahead and on_the_table & PENALTY_CARDS:
            cards = winners or cards
        elif not _moon_is_possible(view):
            queens = [card for card in winners if QUEEN_OF_SPADES in on_the_table | card.alone]
            cards = [card for card in cards if card not in queens] or cards
            jacks = [
                c for c in cards if c in winners and JACK_OF_DIAMONDS in on_the_table | c.alone
            ]
            cards = jacks if jack_counts and jacks else cards
    if jack_counts and JACK_OF_DIAMONDS not in winners:
        cards = [card for card in cards if card is not JACK_OF_DIAMONDS] or cards
    return [PLAY(card) for card in cards]


def _moon_is_possible(view: View) -> bool:
    taken = [view.memory.certain(zone_id("taken", seat)) for seat in range(view.players)]
    counts = [len(cards & PENALTY_CARDS) for cards in taken]
    return max(counts) == sum(counts) >= _POSSIBLE_MOON_CARDS
