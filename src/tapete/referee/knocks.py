"""Gin Rummy's melds, and the settling of a knock."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from ..engine.cards import Card, Cards
from ..engine.text import Text
from ..forms.referee import Item, item
from ..games.gin_rummy import scoring
from ..games.gin_rummy.rules import HAND_SIZE, KNOCK_LIMIT
from ..mechanics.melds import Melding, best_melds, is_run, settle
from .house_rules import Chosen, options_of
from .reading import Given, Reading, label_of, without_jokers
from .results import Result


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Melds(Result):
    """The `melds` of a hand, and the `deadwood` that they leave."""

    _FIGURES: ClassVar = ("deadwood", "melds")

    deadwood: int
    melds: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Knock(Result):
    """The `winner`, 0 being the knocker; the `total` that they score; and both `deadwoods`."""

    _FIGURES: ClassVar = ("winner", "total", "deadwoods")

    winner: int
    total: int
    deadwoods: tuple[int, int]


def gin(hand: Given) -> Melds:
    """The melds that leave ten cards with the least deadwood.

    >>> gin("7c 7d 7h 7s 8s 9s 2c 3c 4c Ad").deadwood
    1
    """
    reading = without_jokers()
    best = best_melds(_hand(reading, "hand", hand))
    standing = "gin" if not best.deadwood else "may" if best.deadwood <= KNOCK_LIMIT else "may_not"
    return Melds(
        _reading=reading,
        verdict=Text("referee.deadwood", n=best.deadwood),
        items=tuple(_laid_out(best)),
        reasons=(Text(f"referee.knock.{standing}", most=KNOCK_LIMIT),),
        deadwood=best.deadwood,
        melds=tuple(map(_ace_low, best.melds)),
    )


def knock(knocker: Given, defender: Given, *, options: Chosen = None) -> Knock:
    """Settles a knock, with the defender's lay-offs. `winner` is 0 for the knocker, or 1."""
    chosen, reading = options_of("gin_rummy", options), without_jokers()
    shown = settle(_hand(reading, "knocker", knocker), _hand(reading, "defender", defender))
    own, rival = shown.knocker.deadwood, shown.defender.deadwood
    if own > KNOCK_LIMIT:
        loose = _ace_low(shown.knocker.loose)
        reason = Text("referee.refusal.cannot_knock", cards=loose, n=own, most=KNOCK_LIMIT)
        raise reading.refusal(reason)
    entry = scoring.Entry(0, own, rival)
    scored = scoring.hand_items(entry, chosen)
    winner, total = scored[0].seat, sum(each.points for each in scored)
    laid_off = [
        item(Text("referee.item.laid_off", meld=_ace_low(meld)), _ace_low(cards))
        for meld, cards in zip(shown.knocker.melds, shown.laid_off, strict=True)
        if cards
    ]
    *melds, left = _laid_out(shown.defender)
    items = [_of("knocker", each) for each in _laid_out(shown.knocker)]
    items += [_of("defender", each) for each in (*melds, *laid_off, left)]
    outcome = "undercut" if scoring.is_undercut(entry) else "knock" if own else "gin"
    margin = abs(own - rival)
    facts = {"own": own, "rival": rival, "margin": margin, "bonus": total - margin}
    return Knock(
        _reading=reading,
        verdict=Text(f"referee.settled.{outcome}", n=total),
        items=tuple(items),
        reasons=(Text(f"referee.settled_why.{outcome}", **facts),),
        winner=winner,
        total=total,
        deadwoods=(own, rival),
    )


def _hand(reading: Reading, name: str, given: Given) -> Cards:
    return Cards.collect(list(reading.take(name, given, HAND_SIZE)))


def _ace_low(cards: Cards) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.number))


def _laid_out(melding: Melding) -> list[Item]:
    melds = [
        item(Text("referee.item.run" if is_run(meld) else "referee.item.set"), _ace_low(meld))
        for meld in melding.melds
    ]
    return [*melds, item(Text("referee.item.deadwood"), _ace_low(melding.loose), melding.deadwood)]


def _of(owner: str, line: Item) -> Item:
    label = Text("referee.whose", group=label_of(owner), what=line.label)
    return replace(line, kind=f"{owner}_{line.kind}", label=label)
