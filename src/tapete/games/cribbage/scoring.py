"""Scoring Cribbage. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import one_of, switch
from ...engine.sheet import Item, add_items, seats_with
from ...engine.zones import Seat
from .counting import FIFTEEN_POINTS, NOBS_POINTS, PAIR_POINTS, Combination, Kind, total

STARTER_JACK_POINTS: Final = 2


@dataclass(frozen=True)
class Options:
    target_score: int = one_of(121, (61, 121))
    nobs: bool = switch(True)


class Show(NamedTuple):
    """What a hand or a crib held. Three alike are three pairs; a double run of three, six cards."""

    fifteens: int = 0
    pairs: int = 0
    cards_in_runs: int = 0
    cards_in_flush: int = 0
    nobs: bool = False


class Entry(NamedTuple):
    """One row of the score sheet. `shows` are the non-dealer's, the dealer's and the crib's."""

    dealer: Seat
    starter_jack: bool
    pegged: tuple[int, ...]
    shows: tuple[Show, ...]


CRIB_SHOW: Final = 2  # Its place among the shows.


def shown_by(place: int, dealer: Seat) -> Seat:
    """Who scores the show at this place in the order."""
    return dealer if place else 1 - dealer


def summary(combinations: list[Combination]) -> Show:
    def points(kinds: list[Kind]) -> int:
        return total([each for each in combinations if each.kind in kinds])

    return Show(
        fifteens=points([Kind.FIFTEEN]) // FIFTEEN_POINTS,
        pairs=points([Kind.PAIR, Kind.THREE_ALIKE, Kind.FOUR_ALIKE]) // PAIR_POINTS,
        cards_in_runs=points([Kind.RUN]),
        cards_in_flush=points([Kind.FLUSH]),
        nobs=points([Kind.NOBS]) > 0,
    )


def show_items(show: Show, seat: Seat, crib: bool, nobs: bool) -> list[Item]:
    of = "crib" if crib else "hand"
    items = [
        Item(seat, show.fifteens * FIFTEEN_POINTS, f"cribbage.item.{of}.fifteens", show.fifteens),
        Item(seat, show.pairs * PAIR_POINTS, f"cribbage.item.{of}.pairs", show.pairs),
        Item(seat, show.cards_in_runs, f"cribbage.item.{of}.runs"),
        Item(seat, show.cards_in_flush, f"cribbage.item.{of}.flush"),
        Item(seat, NOBS_POINTS if show.nobs and nobs else 0, f"cribbage.item.{of}.nobs"),
    ]
    return [item for item in items if item.points] or [Item(seat, 0, f"cribbage.item.{of}.nothing")]


def stages(entry: Entry, options: Options) -> list[list[Item]]:
    """What a hand scores, in the order in which it is pegged."""
    jack = Item(entry.dealer, STARTER_JACK_POINTS, "cribbage.item.starter_jack")
    in_order = [
        [jack] if entry.starter_jack else [],
        [Item(seat, n, "cribbage.item.pegged") for seat, n in enumerate(entry.pegged) if n],
    ]
    for place, show in enumerate(entry.shows):
        seat = shown_by(place, entry.dealer)
        in_order.append(show_items(show, seat, place == CRIB_SHOW, options.nobs))
    return in_order


def until_won(in_order: list[list[Item]], totals: tuple[int, ...], options: Options) -> list[Item]:
    """Nothing counts after someone has reached the target."""
    items: list[Item] = []
    for stage in in_order:
        if not winners(add_items(totals, items), options):
            items += stage
    return items


def score(entry: Entry, totals: tuple[int, ...], options: Options) -> list[Item]:
    """What a hand adds to `totals`."""
    return until_won(stages(entry, options), totals, options)


def winners(totals: tuple[int, ...], options: Options) -> list[Seat]:
    return seats_with(max(totals), totals) if max(totals) >= options.target_score else []
