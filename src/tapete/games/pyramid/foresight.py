"""How `hard` picks a move: by solving the game after each, for guesses at the unseen stock.

Once the whole stock has been seen there is nothing to guess, and it wins if a win is left.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...mechanics.solving import LOST, UNKNOWN, WON
from .rules import DRAW, RECYCLE
from .scoring import PYRAMID_CARDS
from .solver import Search

# In positions, at full effort.
_FOR_GUESSES: Final = 250_000
_FOR_AN_OPEN_GAME: Final = 300_000  # It is seldom needed, so it shrinks only as effort's root.
_FOR_ONE_VERDICT: Final = 1500
_SETTING_UP: Final = 100  # What a guess costs before any position is tried.

_WORTH: Final = {WON: 1.0, UNKNOWN: 0.5, LOST: 0.0}
_LEAD_TO_STOP: Final = 6.0  # In wins.
_DOUBT: Final = 0.75  # The habit's start, so that a search cut short does not overrule it.


@final
class _Knowledge:
    """The `talon` is the waste and then the stock, in the order drawn, with `None` if unseen."""

    def __init__(self, view: View) -> None:
        waste, left = view.memory.known("waste"), view.visible("pyramid")
        self.dealt: Final[list[Card]] = list(view.variables["dealt"])
        self.talon: Final = waste + view.memory.known("stock")[::-1]
        possible = view.memory.possible("stock") | view.memory.possible("waste")
        self.unseen: Final = [card for card in possible if card not in self.talon]
        self.gone: Final = [at for at, card in enumerate(self.dealt) if card not in left]
        self.top: Final = PYRAMID_CARDS + len(waste) - 1
        self.passes_gone: Final[int] = view.variables["passes"] - 1
        self.passes: Final[int] = view.options["max_passes"]

    def guess(self, luck: FastChance) -> Search:
        unseen = self.unseen.copy()
        luck.shuffle(unseen)
        return Search(self.dealt + [card or unseen.pop() for card in self.talon], self.passes)

    def verdict(self, search: Search, move: Move, limit: int) -> str:
        if move.uses(RECYCLE):
            return search.verdict(self.gone, self.passes_gone + 1, 0, limit)
        if move.uses(DRAW):
            return search.verdict(self.gone, self.passes_gone, self.top + 1, limit)
        pair = [search.deck.index(card) for card in move.cards]
        top = self.top - 1 if max(pair) >= PYRAMID_CARDS else self.top
        return search.verdict(self.gone + pair, self.passes_gone, top, limit)


def most_winning(view: View, moves: list[Move], effort: float, luck: FastChance) -> Move:
    """The first of `moves` is the habit: it is played unless another proves better."""
    known = _Knowledge(view)
    if len(known.unseen) < 2:
        return _winning(known, moves, int(_FOR_AN_OPEN_GAME * sqrt(effort)), luck)
    wins = [_DOUBT] + [0.0] * (len(moves) - 1)
    allowance = _FOR_GUESSES * effort
    while allowance > _SETTING_UP:
        search, best = known.guess(luck), max(wins)
        running = [at for at in range(len(moves)) if wins[at] > best - _LEAD_TO_STOP]
        if len(running) == 1:
            break
        for at in running:
            wins[at] += _WORTH[known.verdict(search, moves[at], _FOR_ONE_VERDICT)]
        allowance -= _SETTING_UP + search.positions
    return moves[wins.index(max(wins))]


def _winning(known: _Knowledge, moves: list[Move], limit: int, luck: FastChance) -> Move:
    """A move that is proved to win, or else the first that is not proved to lose."""
    search, undecided = known.guess(luck), []
    for move in moves:
        verdict = known.verdict(search, move, limit // len(moves) + 1)
        if verdict == WON:
            return move
        if verdict == UNKNOWN:
            undecided.append(move)
    return (undecided or moves)[0]
