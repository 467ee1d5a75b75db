"""The built-in bots."""

from __future__ import annotations

import math
import secrets
from dataclasses import dataclass
from numbers import Real
from typing import Protocol, SupportsIndex

from ..engine.chance import FastChance
from ..engine.errors import Refusal
from ..engine.events import fingerprint_of
from ..engine.inputs import read_seed
from ..engine.moves import Move
from ..engine.text import Text
from ..engine.view import View
from ..games.catalogue import find

LEVELS = ("random", "easy", "normal", "hard")
HUMAN_REACTION_MS = range(500, 1500)
_ONE_DRAW = 2**30  # A big hand in Cheat has more moves than this.


class Bot(Protocol):
    """Any object with `choose(view)`. It need not inherit from this class.

    It may also have `delay(view)`, its milliseconds to react in a race. Without it, that is 1,000.

    >>> class First:
    ...     def choose(self, view):
    ...         return view.moves[0] if view.seat in view.waiting else None
    """

    def choose(self, view: View, /) -> Move | str | None:
        """One of `view.moves` or its notation, or `None` to hold back out of turn or in a race."""


@dataclass(frozen=True, repr=False)
class LevelBot:
    """What `tapete.bot` returns. It keeps no state, so a view always gets the same move."""

    level: str
    seed: int | str
    effort: float

    def choose(self, view: View) -> Move | None:
        """One of `view.moves`, or `None` if there is none or it holds back."""
        if not view.moves:
            return None
        luck = self._luck(view, "move")
        if self.level == "random":
            return _any_move(view, luck)
        listing = find(view.game)
        if self.level == "hard":
            return listing.hard(view, luck, float(self.effort))
        return listing.policies[self.level](view, luck)

    def delay(self, view: View) -> int:
        """Its milliseconds to react in a race."""
        reactions = find(view.game).reaction_ms.get(self.level, HUMAN_REACTION_MS)
        return reactions[self._luck(view, "delay").below(len(reactions))]

    def __repr__(self) -> str:
        return f"tapete.bot({self.level!r}, seed={self.seed!r}, effort={self.effort!r})"

    def _luck(self, view: View, purpose: str) -> FastChance:
        """It ignores the time, so that waiting gives a bot no second chance at the same play."""
        latest = fingerprint_of(view.history[-1:])
        moment = f"{view.seat}, {view.moves_seen}, {len(view.history)}, {latest}, {view.zones}"
        return FastChance(f"({self.seed!r}, {purpose!r}, ({moment}))")


def _any_move(view: View, luck: FastChance) -> Move | None:
    """Out of turn, holding back is as likely as any one move."""
    ways = len(view.moves) + (view.seat not in view.waiting)
    index = (luck.below(_ONE_DRAW) * _ONE_DRAW + luck.below(_ONE_DRAW)) % ways
    return view.moves.at(index) if index < len(view.moves) else None


def check_level(level: object) -> None:
    if level not in LEVELS:
        raise Refusal(Text("refusal.unknown_level", name=str(level)[:60], known=", ".join(LEVELS)))


def bot(
    level: str = "normal", *, seed: SupportsIndex | str | None = None, effort: float = 1.0
) -> LevelBot:
    """A bot for any game: `random`, `easy`, `normal` or `hard`.

    The same view, `seed` and `effort` give the same move. `effort` scales the simulations of
    `hard`, and reads no clock. At 1.0, a move takes up to about a second when compiled.

    >>> import tapete
    >>> view = tapete.new("hearts", seed=1).view(0)
    >>> bot("easy", seed=1).choose(view) in view.moves
    True
    """
    check_level(level)
    if not (isinstance(effort, Real) and 0 < float(effort) < math.inf):
        raise Refusal(Text("refusal.effort"))
    given = read_seed(seed)
    return LevelBot(level, secrets.randbits(64) if given is None else given, effort)
