"""The one order of the 52 cards: by rank with the ace high, then ♣ < ♦ < ♥ < ♠."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, Card, Cards


def place(card: Card) -> int:
    """From 1 for the 2♣ to 52 for the A♠."""
    return 4 * (int(card.rank) - 2) + card.suit.index + 1


IN_ORDER: Final = sorted(DECK.listed(), key=place)
_BELOW: Final = [Cards.collect(IN_ORDER[:count]) for count in range(len(IN_ORDER))]


def below(card: Card) -> Cards:
    return _BELOW[place(card) - 1]


def lowest(cards: Cards) -> Card:
    return min(cards.listed(), key=place)


def errors_in(pile: list[Card]) -> list[tuple[Card, Cards]]:
    """Each card that was played too soon, with the later ones that it strikes out.

    >>> errors_in([Card.parse(name) for name in "3c 4c 2h 2s 4s".split()])
    [(3c, 2h 2s)]
    """
    errors, to_come = [], Cards.collect(pile)
    for card in pile:
        if card in to_come:
            skipped = to_come & below(card)
            to_come = to_come.without(card) - skipped
            if skipped:
                errors.append((card, skipped))
    return errors
