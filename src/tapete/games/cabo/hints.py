"""Hints for Cabo. They go by the cards in sight, and leave the remembering to the player."""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from .faces import Power, power_of, value
from .rules import (
    CABO,
    DISCARD,
    DONE,
    DRAW,
    FIRST_LOOK,
    LOOK,
    PEEK,
    POWER,
    REPLACE,
    SPY,
    TAKE,
    TRADE,
    Phase,
)
from .slots import word_for

WORTH_TAKING = 3
WORTH_KEEPING = 4
LONG_ROUND = 10  # In laps.


def hint(view: View) -> Hint:
    phase = view.variables["phase"]
    if phase is Phase.LOOKING:
        if view.moves.using(LOOK):
            return Hint(LOOK.naming("1", "2"), Text("cabo.hint.neighbours"))
        seen = sum(map(value, view.visible("row", view.seat)))
        return Hint(DONE.bare, Text("cabo.hint.memorise", n=seen))
    if phase is Phase.STARTING:
        return _start(view)
    if phase in (Phase.DRAWN, Phase.TAKEN):
        return _holding(view, view.hand[0])
    return _aiming(view) if phase is Phase.AIMING else _peeking(view)


def _laps(view: View) -> int:
    laps: int = view.variables["turns_played"] // view.players
    return laps


def _own_slot(view: View) -> str:
    """Each in turn, starting after the two that the first hint looks at."""
    return str((FIRST_LOOK + _laps(view)) % len(view.zone("row", view.seat)) + 1)


def _power(view: View, card: Card) -> Power | None:
    return power_of(card, view.options["red_king_has_power"])


def _start(view: View) -> Hint:
    worth, may_call = value(view.visible("discards")[0]), CABO.bare in view.moves
    if may_call and _laps(view) >= LONG_ROUND:
        return Hint(CABO.bare, Text("cabo.hint.call", n=_laps(view)))
    if worth <= WORTH_TAKING:
        return Hint(TAKE.bare, Text("cabo.hint.low_discard", n=worth))
    if may_call and _laps(view) >= FIRST_LOOK:
        return Hint(DRAW.bare, Text("cabo.hint.draw_or_call"))
    return Hint(DRAW.bare, Text("cabo.hint.high_discard", n=worth))


def _holding(view: View, card: Card) -> Hint:
    worth, replace = value(card), REPLACE.naming(_own_slot(view))
    if worth <= WORTH_KEEPING:
        return Hint(replace, Text("cabo.hint.keep", n=worth))
    if view.variables["phase"] is Phase.TAKEN:
        return Hint(replace, Text("cabo.hint.must_place"))
    power = _power(view, card) if POWER.bare in view.moves else None
    if power is Power.SPY_AND_TRADE:
        return Hint(POWER.bare, Text("cabo.hint.king"))
    if power is Power.TRADE:
        return Hint(DISCARD.bare, Text("cabo.hint.blind_trade"))
    if power is None or view.variables["caller"] is not None:  # Too late to learn anything.
        return Hint(DISCARD.bare, Text("cabo.hint.discard", n=worth))
    key = "cabo.hint.peek_power" if power is Power.PEEK else "cabo.hint.spy_power"
    return Hint(POWER.bare, Text(key, n=worth))


def _aiming(view: View) -> Hint:
    power = _power(view, view.visible("discards")[0])
    if power is Power.PEEK:
        return Hint(PEEK.naming(_own_slot(view)), Text("cabo.hint.peek"))
    if power is Power.TRADE:
        return Hint(DONE.bare, Text("cabo.hint.blind_trade"))
    targets = view.moves.using(SPY)
    key = "cabo.hint.spy" if power is Power.SPY else "cabo.hint.spy_to_trade"
    return Hint(targets.at(_laps(view) % len(targets)), Text(key))


def _peeking(view: View) -> Hint:
    slot = view.variables["touched"][0]
    worth = value(view.visible("row", slot.seat)[0])
    low = worth <= WORTH_KEEPING
    if slot.seat == view.seat:
        return Hint(DONE.bare, Text("cabo.hint.own_low" if low else "cabo.hint.own_high", n=worth))
    if not view.moves.using(TRADE):
        return Hint(DONE.bare, Text("cabo.hint.rivals_card", n=worth))
    if not low:
        return Hint(DONE.bare, Text("cabo.hint.leave", n=worth))
    trade = TRADE.naming(_own_slot(view), word_for(slot, view.seat))
    return Hint(trade, Text("cabo.hint.keep", n=worth))
