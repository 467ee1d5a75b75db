"""What may go on the pile, and what burns it."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, RANKS, Card, Cards, Rank

OF_RANK: Final[dict[Rank, Cards]] = {rank: Cards.ranked(rank) for rank in RANKS}
WILD: Final = OF_RANK[Rank.TWO] | OF_RANK[Rank.TEN]
BURNING_RUN: Final = 4

# From worst to best: the ordinary cards, and then the two that go on anything.
ORDER: Final[list[Rank]] = [*[r for r in RANKS if not OF_RANK[r] <= WILD], Rank.TWO, Rank.TEN]

_FITTING: Final[dict[Rank, Cards]] = {
    rank: WILD | Cards.collect([card for card in DECK if card.rank >= rank]) for rank in RANKS
}


def cards_fitting(top: Card | None) -> Cards:
    """Those at least as high as the top card, and any 2 or 10. Everything is as high as a 2."""
    return DECK if top is None else _FITTING[top.rank]


def run_on(pile: list[Card]) -> int:
    """How many cards of one rank lie together at the top."""
    run = 0
    while run < len(pile) and pile[-1 - run].rank is pile[-1].rank:
        run += 1
    return run


def burns(pile: list[Card]) -> bool:
    return pile[-1].rank is Rank.TEN or run_on(pile) >= BURNING_RUN


def worth(card: Card) -> tuple[int, int]:
    """The order of the game, with ties broken by suit."""
    return ORDER.index(card.rank), card.suit.index
