"""What a host can do at a table of one, beyond taking back a move."""

from __future__ import annotations

from collections.abc import Callable

from .chance import key_from
from .match import Match
from .view import View


def is_settled(match: Match) -> bool:
    """Whether it is too late to take a move back. A lost game can be gone back into."""
    return bool(match.winners) or match._game.called_off


def restart(match: Match) -> None:
    """Go back to the deal, and set the clock to zero. The player remembers what they saw."""
    match.undo()
    match._rewind(len(match._undoable))
    match._game.now = match._game.stirred_at = 0


def undo_while(match: Match, is_wrong: Callable[[View], bool]) -> None:
    """Take back a move, and then more while the position is wrong. It is logged as one undo."""
    match.undo()
    while match._undoable and is_wrong(match.view(0)):
        match._rewind(1)


def note_help(match: Match) -> None:
    """A hint makes a solitaire assisted, as an undo does."""
    if match.players == 1:
        match._assisted = True


def as_dealt(match: Match) -> Match:
    """A copy of the match before its first move."""
    copy = match.copy()
    copy._rewind(len(copy._undoable))
    return copy


def has_seed(match: Match, seed: str) -> bool:
    return match._chance.key == key_from(seed)
