"""What a host can do at a table of one, beyond taking back a move."""

from __future__ import annotations

from .match import Match


def is_settled(match: Match) -> bool:
    """Whether it is too late to take a move back. A lost game can be gone back into."""
    return bool(match.winners) or match._game.called_off


def restart(match: Match) -> None:
    """Go back to the deal, and set the clock to zero. The player remembers what they saw."""
    match._take_back(len(match._undoable))
    match._game.now = match._game.stirred_at = 0


def note_help(match: Match) -> None:
    """A hint makes a solitaire assisted, as an undo does."""
    if match.players == 1:
        match._assisted = True
