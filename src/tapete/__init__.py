"""Tapete: card games for one ordinary deck, with the rules enforced and bots for every seat.

>>> import tapete
>>> match = tapete.new("hearts", players=4, seed=7)
>>> tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(4)])
>>> match.over
True

The names here are the public ones. `docs/library.md` lists what each of them promises.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .bots.levels import Bot, bot
from .bots.running import run
from .engine.cards import Card, Cards
from .engine.errors import IllegalMove, UnreadableMove
from .engine.match import Match
from .engine.moves import Move
from .engine.view import View

# This must follow the imports above, as it replaces the subpackage of the same name here.
from .games.catalogue import listings as games
from .matches import loads, new

if TYPE_CHECKING:
    from . import referee
else:

    def __getattr__(name):
        """The referee imports the games that it counts, so it loads when it is first used."""
        if name == "referee":
            return import_module(".referee", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Bot",
    "Card",
    "Cards",
    "IllegalMove",
    "Match",
    "Move",
    "UnreadableMove",
    "View",
    "bot",
    "games",
    "loads",
    "new",
    "referee",
    "run",
]
