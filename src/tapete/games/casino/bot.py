"""How the bots play Casino. They work out a whole move, and then make its next step."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from ...engine.cards import DECK, NO_CARDS, SPADES, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move, Verb
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from .hard import choose
from .rules import (
    ACES,
    ADD,
    BUILD,
    CAPTURE,
    CHOOSE,
    DROP,
    HAND_SIZE,
    TEN_OF_DIAMONDS,
    TRAIL,
    TWO_OF_SPADES,
)
from .scoring import ACE_POINTS, SWEEP_POINTS, TEN_POINTS, TWO_POINTS
from .sums import HIGHEST, Group, counts_of, groups, total
from .turn import COURTS, NUMBERED, Turn

# In points. Any card is a step towards most cards, and a spade towards most spades too.
ANY_CARD = 0.2
ANY_SPADE = 0.12
POINTS = dict.fromkeys(ACES, ACE_POINTS) | {TEN_OF_DIAMONDS: TEN_POINTS, TWO_OF_SPADES: TWO_POINTS}
WORTH = {card: ANY_CARD + ANY_SPADE * (card.suit is SPADES) + POINTS.get(card, 0) for card in DECK}

NEXT_TURN = 0.7  # What a capture is worth if it has to wait a turn.
GIVEN_UP = 0.3  # The share of a trailed card's worth that is lost even if it survives the round.
CAPTURES_TRIED = 6  # For each number of groups. A crowded table has thousands.


class Play(NamedTuple):
    verb: Verb
    card: Card
    picked: Cards


class Table(NamedTuple):
    loose: Cards
    builds: tuple[Cards, ...]

    def cards(self) -> Cards:
        return sum(self.builds, self.loose)

    def after(self, seat: Seat, play: Play) -> Table:
        builds = [build - play.picked for build in self.builds]
        if play.verb is BUILD:
            builds[seat] = play.picked | play.card.alone
        loose = self.loose | play.card.alone if play.verb is TRAIL else self.loose - play.picked
        return Table(loose, tuple(builds))


class _Position(NamedTuple):
    """All that a choice depends on. The steps made so far are left out, so a plan holds."""

    seat: Seat
    hand: Cards
    table: Table
    unseen: Cards
    rivals_hold: int  # The cards that rivals will choose from before this seat plays again.
    final_deal: bool


def easy(view: View, luck: FastChance) -> Move:
    """Takes what it can, but overlooks things, never builds and thinks of nobody else's turn."""
    seat, table, card = _seat(view), table_of(view), view.variables["chosen"]
    if card is None and luck.below(3) == 0:
        return luck.pick(list(view.moves))
    cards = view.hand if card is None else card.alone
    plays = [play for each in cards for play in _plays(seat, each, view.hand, table)]
    best = max(plays, key=lambda play: (play.verb is CAPTURE, play.verb is TRAIL, len(play.picked)))
    return step_towards(best, view)


def normal(view: View, luck: FastChance) -> Move:
    return step_towards(plan(view), view)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    return step_towards(Play(*choose(view, plan(view), effort)), view)


def options(view: View) -> list[Play]:
    seat, hand, table = _seat(view), view.hand, table_of(view)
    return [play for card in hand for play in _plays(seat, card, hand, table)]


def plan(view: View) -> Play:
    """Counts the cards, and weighs what it takes against what it leaves for others and itself."""
    seat, final_deal = _seat(view), not view.zone("stock")
    rivals = [zone_id("hand", each) for each in range(view.players) if each != seat]
    unseen = view.memory.possible("stock")
    for rival in rivals:
        unseen = unseen | view.memory.possible(rival)
    rivals_hold = sum(len(view.zones[rival]) or HAND_SIZE * (not final_deal) for rival in rivals)
    position = _Position(seat, view.hand, table_of(view), unseen, rivals_hold, final_deal)
    return _best_play(position)


def _seat(view: View) -> Seat:
    return view.waiting[0]


def table_of(view: View) -> Table:
    builds = tuple(view.visible("build", seat) for seat in range(view.players))
    return Table(view.visible("loose"), builds)


def step_towards(play: Play, view: View) -> Move:
    picked: Cards = view.variables["picked"]
    if view.variables["chosen"] is not play.card:
        return CHOOSE(play.card)
    if picked - play.picked:
        return DROP((picked - play.picked).lowest())
    return ADD((play.picked - picked).lowest()) if play.picked - picked else play.verb.bare


# Finding moves.


def _plays(seat: Seat, card: Card, hand: Cards, table: Table) -> Iterator[Play]:
    """The legal moves of a card that are worth a thought."""
    turn = Turn(seat, card, hand, table.loose, table.builds)
    if turn.trail_objection(NO_CARDS) is None:
        yield Play(TRAIL, card, NO_CARDS)
    builds = _builds_of(table, card.number)
    for loose in _hauls(table.loose, card.number, CAPTURES_TRIED):
        if turn.capture_objection(loose | builds) is None:
            yield Play(CAPTURE, card, loose | builds)
    bases = list(table.builds)
    for value in sorted({kept.number for kept in turn.kept - COURTS if kept.number > card.number}):
        ways = groups(counts_of(table.loose), value - card.number)
        bases += [_dearest(table.loose, group) for group in ways]
    for base in bases:
        if turn.build_objection(base) is None:
            yield Play(BUILD, card, base)


def _builds_of(table: Table, number: int) -> Cards:
    return sum([build for build in table.builds if build and total(build) == number], NO_CARDS)


@lru_cache(maxsize=4096)
def _hauls(loose: Cards, number: int, width: int) -> tuple[Cards, ...]:
    """Loose cards that a `number` could take: none, then the `width` best of one group, of two…"""
    if number > HIGHEST:
        twins = loose & NUMBERED[number]
        return (NO_CARDS, _dearest(twins, (number,))) if twins else (NO_CARDS,)
    hauls, latest = [], [NO_CARDS]
    while latest:
        hauls += latest
        larger = dict.fromkeys(
            haul | _dearest(loose - haul, group)
            for haul in latest
            for group in groups(counts_of(loose - haul), number)
        )
        latest = sorted(larger, key=_worth, reverse=True)[:width]
    return tuple(hauls)


def _dearest(cards: Cards, group: Group) -> Cards:
    """The most valuable of `cards` that have the values in `group`."""
    chosen = NO_CARDS
    for value in group:
        chosen = chosen | max((cards - chosen) & NUMBERED[value], key=WORTH.__getitem__).alone
    return chosen


# Weighing them.


def _worth(cards: Cards) -> float:
    return sum([WORTH[card] for card in cards])


@lru_cache(maxsize=64)
def _best_play(position: _Position) -> Play:
    seat, hand, table = position.seat, position.hand, position.table
    plays = [play for card in hand for play in _plays(seat, card, hand, table)]
    return max(plays, key=lambda play: _merit(position, play))


def _merit(position: _Position, play: Play) -> float:
    table, kept = position.table.after(position.seat, play), position.hand - play.card.alone
    gain = -GIVEN_UP * WORTH[play.card] if play.verb is TRAIL else 0.0
    if play.verb is CAPTURE:
        gain = _worth(play.picked) + WORTH[play.card] + SWEEP_POINTS * (not table.cards())
        gain += _leftovers(position, table, len(kept))
    prizes = [_prize(table, number) for number in range(len(NUMBERED))]
    hopes = [
        (prizes[card.number] + WORTH[card] + _leftovers(position, table, len(kept) - 1))
        * (1 - _chance_held(position, NUMBERED[card.number]))
        for card in kept
        if prizes[card.number]
    ]
    # Among several rivals, what one of them gains matters less.
    rivalry = 1.0 if len(table.builds) == 2 else 0.7
    return gain + NEXT_TURN * max(hopes, default=0) - rivalry * _threat(position, prizes)


def _leftovers(position: _Position, table: Table, cards_kept: int) -> float:
    """What capturing with one's very last card is likely to bring in afterwards."""
    if cards_kept or not position.final_deal:
        return 0.0
    return _worth(table.cards()) / (2 if position.rivals_hold else 1)


def _prize(table: Table, number: int) -> float:
    """What a card of this number would take from the table."""
    if not number:
        return 0.0
    haul = _hauls(table.loose, number, 1)[-1] | _builds_of(table, number)
    return _worth(haul) + SWEEP_POINTS * (haul == table.cards()) if haul else 0.0


def _threat(position: _Position, prizes: list[float]) -> float:
    """What the best capture in the rivals' hands is worth, on average."""
    threat, better, held_better = 0.0, NO_CARDS, 0.0
    for number in sorted(range(len(prizes)), key=prizes.__getitem__, reverse=True):
        takers = position.unseen & NUMBERED[number]
        if prizes[number] and takers:
            better = better | takers
            held = _chance_held(position, better)
            threat += (held - held_better) * (prizes[number] + _worth(takers) / len(takers))
            held_better = held
    return threat


def _chance_held(position: _Position, cards: Cards) -> float:
    """The chance that a rival holds any of `cards`. Whoever has built holds that value."""
    for owner, build in enumerate(position.table.builds):
        if build and owner != position.seat and cards & NUMBERED[total(build)]:
            return 1.0
    unseen, held = len(position.unseen), position.rivals_hold
    return 1 - comb(unseen - len(cards & position.unseen), held) / comb(unseen, held)
