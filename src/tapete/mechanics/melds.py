"""Sets and runs as Gin Rummy counts them: one deck, no jokers, and the ace low."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..engine.cards import DECK, NO_CARDS, Card, Cards
from .meld_masks import COURT_PIPS, bit_of, mask_of, pips_in, unmelded

SHORTEST_MELD: Final = 3


class Melding(NamedTuple):
    """A way to lay out a hand. `deadwood` is what its `loose` cards add up to."""

    melds: tuple[Cards, ...]
    loose: Cards
    deadwood: int


class Showdown(NamedTuple):
    """A settled knock. `laid_off` has the defender's cards for each of the knocker's melds."""

    knocker: Melding
    defender: Melding
    laid_off: tuple[Cards, ...]


def pips(card: Card) -> int:
    return min(card.number, COURT_PIPS)


def total_pips(cards: Cards) -> int:
    return sum([pips(card) for card in cards.listed()])


def best_melds(hand: Cards) -> Melding:
    """The least deadwood. Among equals, the melds that take the fewest lay-offs.

    >>> best_melds(Cards.parse("7c 7d 7h 7s 8s 9s 2c 3c 4c Ad"))
    Melding(melds=(2c 3c 4c, 7c 7d 7h, 7s 8s 9s), loose=Ad, deadwood=1)
    """
    meldings = _meldings(hand)
    least = min([melding.deadwood for melding in meldings])
    best = [melding for melding in meldings if melding.deadwood == least]
    if len(best) == 1:
        return best[0]
    exposures = [_exposure(melding.melds, DECK - hand) for melding in best]
    return best[exposures.index(min(exposures))]


def deadwood(hand: Cards) -> int:
    return pips_in(unmelded(mask_of(_checked(hand))))


def deadwood_without(hand: Cards) -> dict[Card, int]:
    """For each card, the least deadwood of the rest of the hand."""
    mask = mask_of(_checked(hand))
    return {card: pips_in(unmelded(mask ^ bit_of(card))) for card in hand.listed()}


def discards_leaving(hand: Cards, most: int) -> Cards:
    """The cards without which the hand has a deadwood of `most` or less."""
    if deadwood(hand) > most + COURT_PIPS:
        return NO_CARDS
    return Cards.collect([card for card, left in deadwood_without(hand).items() if left <= most])


def settle(knocker: Cards, defender: Cards) -> Showdown:
    """The knocker melds unseen. The defender's melds and lay-offs are then chosen together.

    >>> settle(Cards.parse("4h 5h 6h 2d"), Cards.parse("7h 8h Ac")).laid_off
    (7h 8h,)
    """
    shown = best_melds(knocker)
    best = Showdown(shown, best_melds(defender), tuple([NO_CARDS for _ in shown.melds]))
    if shown.deadwood == 0:  # Nothing is laid off on gin.
        return best
    for melding in _meldings(defender):
        laid_off, loose = _lay_off(melding.loose, shown.melds), melding.loose
        for cards in laid_off:
            loose = loose - cards
        left = total_pips(loose)
        if left < best.defender.deadwood:
            best = Showdown(shown, Melding(melding.melds, loose, left), tuple(laid_off))
    return best


def melds_of_three(card: Card) -> list[Cards]:
    """The shortest sets and runs that `card` can be part of."""
    return _THREES_WITH[card]


def _checked(hand: Cards) -> Cards:
    if not hand <= DECK:
        raise ValueError(f"melds are made from one deck without jokers, which lacks {hand - DECK}")
    return hand


def _meldings(hand: Cards) -> list[Melding]:
    """Every way to lay out a hand, from no melds at all. A hand rarely has more than a dozen."""
    meldings = [Melding((), _checked(hand), total_pips(hand))]
    for meld in _melds_within(hand):
        worth = total_pips(meld)
        meldings += [
            Melding((*each.melds, meld), each.loose - meld, each.deadwood - worth)
            for each in meldings
            if meld <= each.loose
        ]
    return meldings


def _melds_within(hand: Cards) -> list[Cards]:
    melds = []
    for card in hand.listed():
        for run in _RUNS_FROM[card]:
            if not run <= hand:
                break
            melds.append(run)
        for same_rank in _SETS_FROM[card]:
            if same_rank <= hand:
                melds.append(same_rank)
    return melds


def _lay_off(loose: Cards, melds: tuple[Cards, ...]) -> list[Cards]:
    """All that fits on each meld. Runs go first, since a card on a run makes room for another."""
    laid_off = [NO_CARDS for _ in melds]
    runs = [at for at, meld in enumerate(melds) if is_run(meld)]
    for at in runs + [at for at in range(len(melds)) if at not in runs]:
        fitting = _extensions(melds[at]) & loose
        while fitting:
            laid_off[at], loose = laid_off[at] | fitting, loose - fitting
            fitting = _extensions(melds[at] | laid_off[at]) & loose
    return laid_off


def _exposure(melds: tuple[Cards, ...], outside: Cards) -> list[int]:
    """How many cards could be laid off at once, how many in a chain, and on how many melds."""
    at_once = NO_CARDS
    for meld in melds:
        at_once = at_once | (_extensions(meld) & outside)
    return [len(at_once), sum([len(cards) for cards in _lay_off(outside, melds)]), len(melds)]


def is_run(meld: Cards) -> bool:
    return meld <= meld.lowest().suit.cards


def _extensions(meld: Cards) -> Cards:
    """The cards that would each make a meld longer."""
    near = NO_CARDS
    neighbours = _NEXT_IN_SUIT if is_run(meld) else _SAME_RANK
    for card in meld.listed():
        near = near | neighbours[card]
    return near - meld


def _stretch(card: Card, lowest: int, highest: int) -> Cards:
    """The cards of the suit of `card` with numbers in a range."""
    return Cards.collect([c for c in card.suit.cards.listed() if lowest <= c.number <= highest])


def _runs_from(card: Card) -> list[Cards]:
    """The runs that begin with `card`, shortest first."""
    return [_stretch(card, card.number, top) for top in range(card.number + SHORTEST_MELD - 1, 14)]


def _sets_from(card: Card) -> list[Cards]:
    """The sets in which `card` has the lowest suit."""
    four = Cards.ranked(card.rank)
    sets = [four, *[four.without(each) for each in four.listed()]]
    return [each for each in sets if each.lowest() is card]


_RUNS_FROM: Final = {card: _runs_from(card) for card in DECK.listed()}
_SETS_FROM: Final = {card: _sets_from(card) for card in DECK.listed()}
_SAME_RANK: Final = {card: Cards.ranked(card.rank) for card in DECK.listed()}
_NEXT_IN_SUIT: Final = {c: _stretch(c, c.number - 1, c.number + 1) for c in DECK.listed()}
_THREES: Final = [meld for meld in _melds_within(DECK) if len(meld) == SHORTEST_MELD]
_THREES_WITH: Final = {card: [meld for meld in _THREES if card in meld] for card in DECK.listed()}
