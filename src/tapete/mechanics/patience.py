"""What the card solitaires share."""

from __future__ import annotations

from typing import Final

from ..engine.cards import DECK
from ..engine.game import EntryT, Game, OptionsT
from ..engine.zones import Seat


class Patience(Game[OptionsT, EntryT]):
    """One deal, which scores a point for each card cleared. A subclass lists `moves_made`."""

    def __init__(self, players: int, options: OptionsT, cards_to_clear: int) -> None:
        super().__init__(players, options, DECK)
        self.cards_to_clear: Final = cards_to_clear
        self.moves_made = 0

    def winners(self) -> list[Seat]:
        return [seat for seat, total in enumerate(self.totals) if total == self.cards_to_clear]

    def finished(self) -> bool:
        """A match is one deal, won or not."""
        return True
