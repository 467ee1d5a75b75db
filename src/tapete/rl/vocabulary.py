"""A game's actions, with their numbers."""

from __future__ import annotations

import re
import sys

import numpy as np
from numpy.typing import NDArray

from ..engine.game import AnyGame
from ..engine.inputs import as_int, wrong_type
from ..engine.moves import Verb
from ..engine.zones import Seat
from .features import CARD_NAMES
from .glossary import SEAT, WORDS

WAIT = "wait"

Mask = NDArray[np.int8]


class Vocabulary:
    """The cards, `wait`, the game's verbs, and the words that may go with those verbs."""

    def __init__(self, table: AnyGame) -> None:
        declared = vars(sys.modules[type(table).__module__]).values()
        self.verbs = sorted({each.name for each in declared if isinstance(each, Verb)})
        self._spellings = [
            {verb: _spellings(verb, seat, table.players) for verb in self.verbs}
            for seat in range(table.players)
        ]
        spelt = [actions for words in self._spellings[0].values() for actions in words.values()]
        words = sorted({action for actions in spelt for action in actions}, key=_natural_order)
        self.names = (*CARD_NAMES, WAIT, *self.verbs, *words)
        self.numbers = {name: number for number, name in enumerate(self.names)}

    def spell(self, verb: str, word: str, speaker: Seat) -> tuple[str, ...]:
        try:
            return self._spellings[speaker][verb][word]
        except KeyError:
            raise LookupError(f"tapete/rl/glossary.py lacks {word!r} after {verb!r}") from None

    def name(self, action: object) -> str:
        number = as_int(action)
        if type(number) is not int:
            raise wrong_type("an action", "a whole number", action)
        if not 0 <= number < len(self.names):
            raise ValueError(f"there is no action {number}: the last is {len(self.names) - 1}")
        return self.names[number]

    def mask(self, names: list[str]) -> Mask:
        mask = np.zeros(len(self.names), np.int8)
        mask[[self.numbers[name] for name in names]] = 1
        return mask


def _spellings(verb: str, speaker: Seat, players: int) -> dict[str, tuple[str, ...]]:
    """The actions of each word. Seats count from the speaker, and `1.3` is a seat, then a place."""
    return {
        word.format(seat=(speaker + onward) % players): tuple(
            word.replace(f"{SEAT}.", f"{SEAT} ").format(seat=f"+{onward}").split()
        )
        for word in WORDS.get(verb, ())
        for onward in range(players if SEAT in word else 1)
    }


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(2), name)
