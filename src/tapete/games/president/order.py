"""How cards rank in President: 3 up to ace, then the 2, then the joker."""

from __future__ import annotations

from typing import Final

from ...engine.cards import JOKER, RANKS, Card, Cards

# The faces of each rank, weakest first.
_LADDER: Final = [*[Cards.ranked(rank) for rank in [*RANKS[1:], RANKS[0]]], JOKER.alone]
_STRENGTH: Final = {card: step for step, faces in enumerate(_LADDER) for card in faces.listed()}


def strength(card: Card) -> int:
    """From 0 for a 3 to 13 for a joker."""
    return _STRENGTH[card]


def by_strength(card: Card) -> tuple[int, int]:
    return _STRENGTH[card], card.suit.index


def best(hand: Cards, count: int) -> Cards:
    return Cards.collect(sorted(hand.listed(), key=by_strength)[-count:])


def sets_in(hand: Cards, above: Card | None = None) -> list[Cards]:
    """The cards held of each rank, weakest first, or only those that beat the rank of `above`."""
    rungs = _LADDER if above is None else _LADDER[_STRENGTH[above] + 1 :]
    jokers = hand.count(JOKER)
    sets = [hand & faces for faces in rungs]
    if sets and jokers > 1:
        sets[-1] = Cards.collect([JOKER] * jokers)
    return [cards for cards in sets if cards]
