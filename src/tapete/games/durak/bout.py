"""What the cards of a bout allow: which may cover an attack, and which may join it."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, NO_CARDS, RANKS, Card, Cards, Rank, Suit

_OF_RANK: Final[dict[Rank, Cards]] = {rank: Cards.ranked(rank) for rank in RANKS}
_ABOVE: Final = {
    card: Cards.collect([other for other in DECK if other.outranks(card)]) for card in DECK
}


def cards_beating(attack: Card, trump: Suit) -> Cards:
    """The higher cards of its suit, and any trump if it is not one."""
    return _ABOVE[attack] if attack.suit is trump else _ABOVE[attack] | trump.cards


def cards_matching(table: Cards) -> Cards:
    """Every card of a rank that is on the table."""
    matching = NO_CARDS
    for card in table.listed():
        matching = matching | _OF_RANK[card.rank]
    return matching


def unbeaten(attacks: int, covered: tuple[int, ...]) -> list[int]:
    """The positions of the attacking cards that have no card on them."""
    return [at for at in range(attacks) if at not in covered]


def number_of(at: int) -> str:
    """How a move names the attacking card at a position: from 1, in the order of play."""
    return str(at + 1)
