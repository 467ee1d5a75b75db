"""What the card solitaires share."""

from __future__ import annotations

from typing import ClassVar, Final

from ..engine.cards import DECK
from ..engine.game import EntryT, Game, OptionsT
from ..engine.match import Match
from ..engine.solitaire import as_dealt
from ..engine.zones import Seat
from .solving import Solution

WINNABLE: Final = "winnable"  # The option that every solitaire with a solver has.


class Patience(Game[OptionsT, EntryT]):
    """One deal, which scores a point for each card cleared. A subclass lists `moves_made`."""

    most_positions: ClassVar[int] = 0  # What its solver gets through in a few seconds.

    def __init__(self, players: int, options: OptionsT, cards_to_clear: int) -> None:
        super().__init__(players, options, DECK)
        self.cards_to_clear: Final = cards_to_clear
        self.moves_made = 0

    def solve(self, limit: int) -> Solution:
        """Search from the deal, seeing every card, through at most `limit` positions."""
        raise NotImplementedError

    def winners(self) -> list[Seat]:
        return [seat for seat, total in enumerate(self.totals) if total == self.cards_to_clear]

    def finished(self) -> bool:
        """A match is one deal, won or not."""
        return True


def solve_deal(match: Match, limit: int | None = None) -> Solution:
    """Whether a match could be won from its deal, whatever has been played since."""
    game = as_dealt(match)._game
    if not isinstance(game, Patience):
        raise ValueError(f"{match.game} has no solver")
    return game.solve(game.most_positions if limit is None else limit)
