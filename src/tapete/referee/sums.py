"""What a grid, a row or a hand adds up to. Suits may be left out wherever they change nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from ..engine.cards import DECK, DECK_WITH_JOKERS, JOKER, SUITLESS, Card, Cards, Rank
from ..engine.errors import Refusal
from ..engine.text import Text
from ..games.cabo import faces as cabo_faces
from ..games.catalogue import find
from ..games.crazy_eights import faces as eights_faces
from ..games.flip7.faces import Faces
from ..games.flip7.scoring import SEVEN, SEVEN_BONUS
from ..games.golf import grid
from .house_rules import Chosen, options_of
from .reading import Given, Reading
from .results import Count, Item, counted, item

_ANY_NUMBER: Final = (1, len(DECK_WITH_JOKERS))


def count(game: str, cards: Given, *, options: Chosen = None) -> Count:
    """Adds up a Golf grid (top row first), a Cabo row, or a Flip 7 or Crazy Eights hand.

    >>> count("golf", "7 K 2 / 7 5 A").total
    4
    """
    listing = find(game)
    if listing.id not in SUMS:
        raise Refusal(Text("referee.refusal.no_sum", game=listing.text("title")))
    chosen = options_of(listing.id, options)
    listing.check_table(listing.usual_players, chosen)
    return SUMS[listing.id](cards, chosen)


def _golf(cards: Given, options: Any) -> Count:
    no_joker = None if options.use_jokers else Text("referee.refusal.jokers_off")
    reading = Reading(no_joker, ranks_alone=True)
    laid = reading.take("grid", cards, grid.PLACES)
    items = []
    for at in range(grid.COLUMNS):
        column = (laid[at], laid[grid.facing(at)])
        if grid.cancelled(list(laid), at):
            items.append(item("paired_column", column, 0, n=at + 1))
        else:
            top, bottom = (grid.value(card, options) for card in column)
            items.append(item("column", column, top + bottom, n=at + 1, top=top, bottom=bottom))
    return counted(reading, items, grid.points_in_view(list(laid), options))


def _cabo(cards: Given, _: Any) -> Count:
    reading = Reading(None, ranks_alone=True)
    row = reading.take("row", cards, *_ANY_NUMBER)
    if Card.parse("K") in row:
        raise Refusal(Text("referee.refusal.which_king"))
    items = [
        item("red_king" if cabo_faces.is_red_king(c) else "card", [c], cabo_faces.value(c))
        for c in row
    ]
    return counted(reading, items, sum(map(cabo_faces.value, row)))


def _crazy_eights(cards: Given, options: Any) -> Count:
    no_joker = None if options.uno_mode else Text("referee.refusal.jokers_in_uno")
    reading = Reading(no_joker, ranks_alone=True)
    hand = _with_suits(reading.take("hand", cards, *_ANY_NUMBER))
    items = [
        item("wild" if card in eights_faces.WILD else "card", [typed], eights_faces.value(card))
        for typed, card in hand
    ]
    return counted(reading, items, eights_faces.hand_value(Cards.collect([c for _, c in hand])))


def _flip7(cards: Given, options: Any) -> Count:
    reading, faces = Reading(None, ranks_alone=True), Faces(options)
    hand = _with_suits(reading.take("hand", cards, *_ANY_NUMBER))
    jokers = sum(card is JOKER for _, card in hand)
    row, items = Cards.collect([]), list[Item]()
    for typed, card in hand:
        if card is JOKER:
            continue
        if not faces.repeats(card, row):
            row += card.alone
            if card in faces.numbers:
                items.append(item("card", [typed], card.number))
            elif card in faces.actions:
                items.append(item("action", [typed], 0))
        elif jokers:
            jokers -= 1
            items.append(item("saved", [typed, JOKER], 0))
        else:
            alike = [each for each, _ in hand if each.rank is card.rank]
            return counted(reading, [item("bust", alike, 0)], 0, Text("referee.why.bust"))
    if faces.count(row) > SEVEN:
        raise Refusal(Text("referee.refusal.past_seven", n=faces.count(row)))
    if jokers:
        items.append(item("spare_joker", [JOKER] * jokers, 0))
    if faces.doubles(row):
        queens = [typed for typed, card in hand if card in faces.doublers]
        items.append(item("doubled", queens, faces.added_up(row)))
    if faces.count(row) == SEVEN:
        items.append(item("seven", [], SEVEN_BONUS))
    return counted(reading, items, faces.worth(row))


def _with_suits(typed: tuple[Card, ...]) -> list[tuple[Card, Card]]:
    """Each card beside one that the game's code knows: a rank alone borrows a free suit."""
    free: dict[Rank, list[Card]] = {}
    for card in DECK:
        if card not in typed:
            free.setdefault(card.rank, []).append(card)
    return [(card, free[card.rank].pop() if card in SUITLESS else card) for card in typed]


SUMS: Final[dict[str, Callable[[Given, Any], Count]]] = {
    "golf": _golf,
    "cabo": _cabo,
    "flip7": _flip7,
    "crazy_eights": _crazy_eights,
}
