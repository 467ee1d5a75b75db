"""Tapete: card games for one ordinary deck, with the rules enforced and bots for every seat.

>>> import tapete
>>> match = tapete.new("hearts", players=4, seed=7)
>>> tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(4)])
>>> match.over
True

The names here are the public ones. `docs/library.md` lists what each of them promises.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

# Python binds a subpackage here only when it first loads it. Once that is done, the function
# `games` below keeps the name.
import_module(".games", __name__)

# Every command imports this module, so each name loads when it is first used.
_MODULE_OF = {
    "Bot": ".bots.levels",
    "Card": ".engine.cards",
    "Cards": ".engine.cards",
    "Event": ".engine.events",
    "IllegalMove": ".engine.errors",
    "Match": ".engine.match",
    "Move": ".engine.moves",
    "Offer": ".engine.offers",
    "Suit": ".engine.cards",
    "UnreadableMove": ".engine.errors",
    "View": ".engine.view",
    "bot": ".bots.levels",
    "connect": ".remote.connection",
    "loads": ".matches",
    "new": ".matches",
    "run": ".bots.running",
}
_SUBPACKAGES = ("referee", "rl")

if TYPE_CHECKING:
    from . import referee, rl
    from .bots.levels import Bot, bot
    from .bots.running import run
    from .engine.cards import Card, Cards, Suit
    from .engine.errors import IllegalMove, UnreadableMove
    from .engine.events import AnyEvent as Event
    from .engine.match import Match
    from .engine.moves import Move
    from .engine.offers import Offer
    from .engine.view import View
    from .games.listing import Listing
    from .matches import loads, new
    from .remote.connection import connect
else:

    def __getattr__(name):
        if name in _SUBPACKAGES:
            return import_module(f".{name}", __name__)
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_MODULE_OF[name], __name__), name)
        return globals()[name]

    def __dir__():
        return [*__all__, *(name for name in globals() if name.startswith("__"))]


def games() -> dict[str, Listing]:
    """The catalogue: every game by id, in the order of the rulebook.

    Each entry has an `id`, `titles` by language, `players` (a range), `usual_players` and
    `options` by name. Any other attribute is internal.

    >>> hearts = games()["hearts"]
    >>> hearts.titles["es"], list(hearts.players), hearts.options["target_score"].default
    ('Corazones', [3, 4, 5], 100)
    """
    from .games.catalogue import listings

    return listings()


__all__ = [
    "Bot",
    "Card",
    "Cards",
    "Event",
    "IllegalMove",
    "Match",
    "Move",
    "Offer",
    "Suit",
    "UnreadableMove",
    "View",
    "bot",
    "connect",
    "games",
    "loads",
    "new",
    "referee",
    "rl",
    "run",
]
