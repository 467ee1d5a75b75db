"""What the others' draws and named suits suggest about their hands. Memory holds their passes."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, NO_CARDS, NO_SUIT, Cards, Suit
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...search.hunches import Hunches
from .faces import TWOS, WILD, following
from .rules import DRAW, PLAY

# The odds that a player holds a card, having
_DRAWN_INSTEAD: Final = 0.02  # of playing it,
_DRAWN_TO_KEEP_A_WILD: Final = 0.1
_SPENT_A_WILD_INSTEAD: Final = 0.2
_NAMED_ANOTHER_SUIT: Final = 0.45


def read(view: View, luck: FastChance) -> tuple[Hunches, list[Suit]]:
    """The hunches, and the suit that last made each seat draw."""
    hunches, fitting, suit = Hunches(view, luck), NO_CARDS, NO_SUIT
    lacking = [NO_SUIT] * view.players
    uno: bool = view.options["uno_mode"]
    draws_on: bool = not view.options["draw_one_and_pass"]
    owed = drawing = begun = False
    for event in view.history:
        hunches.follow(event)
        if isinstance(event, Moved) and event.target == "discards" and not begun:
            starter = event.cards.lowest()
            fitting, suit = following(starter, starter.suit), starter.suit
        elif isinstance(event, Played) and event.move.uses(DRAW):
            if drawing:  # The rules would have stopped it if its last card had fitted.
                hunches.doubt(event.seat, fitting, 0.0, latest=1)
            elif owed:
                hunches.doubt(event.seat, TWOS, _DRAWN_INSTEAD)
            else:
                hunches.doubt(event.seat, fitting - WILD, _DRAWN_INSTEAD)
                hunches.doubt(event.seat, WILD, _DRAWN_TO_KEEP_A_WILD)
            lacking[event.seat] = NO_SUIT if owed else suit
            begun, drawing, owed = True, draws_on and not owed, False
        elif isinstance(event, Played) and event.move.uses(PLAY):
            card, named = event.move.card, event.move.words
            suit = Suit.parse(named[0]) if named else card.suit
            if named:
                _read_wild(hunches, event.seat, fitting, suit)
            begun, drawing, owed = True, False, uno and card in TWOS
            fitting = following(card, suit)
    return hunches, lacking


def _read_wild(hunches: Hunches, seat: int, fitting: Cards, named: Suit) -> None:
    hunches.doubt(seat, fitting - WILD, _SPENT_A_WILD_INSTEAD)
    hunches.doubt(seat, DECK - named.cards - WILD, _NAMED_ANOTHER_SUIT)
