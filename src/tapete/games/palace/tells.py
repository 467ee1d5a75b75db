"""What the others' face-up cards, plays and pick-ups suggest about their hands."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, Cards
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...search.hunches import Hunches
from .model import step_of
from .pile import ORDER
from .rules import PLAY, READY, TAKE

_KING: Final = 9
_TWO: Final = 11
_FROM_STEP: Final = [
    Cards.collect([card for card in DECK if step_of(card) >= step])
    for step in range(len(ORDER) + 1)
]
GOOD_CARDS: Final = _FROM_STEP[_KING]

# The odds that a player holds a card, having
_LAID_A_WORSE_ONE: Final = 0.2  # face up,
_SKIPPED_IT: Final = 0.2  # to play a better one,
_PLAYED_ITS_TWIN: Final = 0.1
_PICKED_UP_BY_CHOICE: Final = 0.1


def read(view: View, luck: FastChance) -> Hunches:
    hunches, least = Hunches(view, luck), 0
    declined = _PICKED_UP_BY_CHOICE if view.options["voluntary_pickup"] else 0.0
    for event in view.history:
        hunches.follow(event)
        if isinstance(event, Moved) and event.source == "pile":
            least = 0
        elif isinstance(event, Moved) and event.target == "pile":
            step = step_of(event.cards.lowest())
            least = 0 if step == _TWO else step
        elif isinstance(event, Played):
            seat, move = event.seat, event.move
            if move.uses(READY):
                worst = min([step_of(card) for card in view.variables["laid"][seat]])
                hunches.doubt(seat, _FROM_STEP[worst + 1], _LAID_A_WORSE_ONE)
            elif move.uses(TAKE):
                hunches.doubt(seat, _FROM_STEP[least], declined)
            elif move.uses(PLAY):
                step = step_of(move.cards.lowest())
                hunches.doubt(seat, _FROM_STEP[least] - _FROM_STEP[step], _SKIPPED_IT)
                if step < _KING:
                    twins = _FROM_STEP[step] - _FROM_STEP[step + 1] - move.cards
                    hunches.doubt(seat, twins, _PLAYED_ITS_TWIN)
    return hunches
