"""Tapete: card games for one ordinary deck, with the rules enforced and bots for every seat.

>>> import tapete
>>> match = tapete.new("hearts", players=4, seed=7)
>>> tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(4)])
>>> match.over
True

The names here are the public ones. `docs/library.md` lists what each of them promises.
"""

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
    "run",
]
