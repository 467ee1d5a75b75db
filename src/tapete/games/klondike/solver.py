"""Solves a deal with every card known, by trying the most promising position first.

Drawing is folded into the move that it leads to, and the order of the columns is ignored. Two
shortcuts lose no win (Blake and Gent, "The Winnability of Klondike Solitaire", prove both): a card
that nothing can need goes home at once, and a run is split only to send home the card under it.

A card here is a byte, 13 times its suit plus its height above the ace.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final, final

from ...engine.cards import SUITS, Card
from ...mechanics.solving import LOST, UNKNOWN, WON, Solution

_KING: Final = 12
_DOWN: Final = 64  # Added to a card that is face down.
# Where a card goes, when that is not onto another. A step is a card and then where it goes.
_HOME: Final = 52
_GAP: Final = 53
_FACE_UP: Final = bytes(range(_DOWN))
_APART: Final = b"\xff"

_BYTE: Final = [bytes([value]) for value in range(2 * _DOWN)]
_NAMES: Final = [rank + suit.letter for suit in SUITS for rank in "A23456789TJQK"]
_OTHER_COLOUR: Final = [[other.index for other in SUITS if other.red != s.red] for s in SUITS]
_SAME_COLOUR: Final = [
    next(other.index for other in SUITS if other.red == suit.red and other is not suit)
    for suit in SUITS
]


@final
class _Position:
    """The `talon` is the waste and then the stock. `drawn` is how much of it is in the waste."""

    def __init__(
        self, columns: list[bytes], home: list[int], talon: bytes, drawn: int, stride: int
    ) -> None:
        self.columns = columns
        self.home = home
        self.talon = talon
        self.drawn = drawn
        self.stride = stride
        self.steps = b""  # Those that led here from the position that this is a copy of.

    def key(self) -> bytes:
        # From a whole number of draws, the same cards are in reach as from the start.
        in_step = self.drawn % self.stride == 0 or self.drawn == len(self.talon)
        counts = bytes([*self.home, 0 if in_step else self.drawn])
        return _APART.join([*sorted(self.columns), self.talon, counts])

    def copy(self) -> _Position:
        return _Position(self.columns.copy(), self.home.copy(), self.talon, self.drawn, self.stride)

    def is_due(self, card: int) -> bool:
        return self.home[card // 13] == card % 13

    def is_spare(self, card: int) -> bool:
        """Whether it is due, and whatever could be built on it could go home instead."""
        suit, height, home = card // 13, card % 13, self.home
        if home[suit] != height:
            return False
        others = _OTHER_COLOUR[suit]
        lowest = min(home[others[0]], home[others[1]])
        return lowest >= height - 1 and home[_SAME_COLOUR[suit]] >= height - 2

    def move(self, card: int, onto: int) -> int:
        """Returns the index of the column that the card lands in, unless it goes home."""
        moved = self._lift(card)
        self.steps += _BYTE[card] + _BYTE[onto]
        if onto == _HOME:
            self.home[card // 13] += 1
            return -1
        for index, column in enumerate(self.columns):
            if (column[-1] if column else _GAP) == onto:
                self.columns[index] = column + moved
                return index
        raise ValueError(f"{_NAMES[card]} has nowhere to land")

    def _lift(self, card: int) -> bytes:
        byte = _BYTE[card]
        if self.home[card // 13] > card % 13:
            self.home[card // 13] -= 1
            return byte
        at = self.talon.find(byte)
        if at >= 0:
            self.talon, self.drawn = self.talon[:at] + self.talon[at + 1 :], at
            return byte
        for index, column in enumerate(self.columns):
            at = column.find(byte)
            if at >= 0:
                turned = column[: at - 1] + _BYTE[column[at - 1] % _DOWN] if at else b""
                self.columns[index] = turned
                return column[at:]
        raise ValueError(f"{_NAMES[card]} is face down")

    def send_spare_cards_home(self) -> None:
        """Drawing three, to take a card from the talon changes which others come up."""
        before = -1
        while before != len(self.steps):
            before = len(self.steps)
            for column in self.columns:
                if column and self.is_spare(column[-1]):
                    self.move(column[-1], _HOME)
            if self.stride == 1:
                for suit in range(4):
                    card = 13 * suit + self.home[suit]
                    if (
                        self.home[suit] <= _KING
                        and _BYTE[card] in self.talon
                        and self.is_spare(card)
                    ):
                        self.move(card, _HOME)

    def in_reach(self) -> list[int]:
        """The cards that drawing alone can bring to the top of the waste."""
        size, stride, drawn = len(self.talon), self.stride, self.drawn
        return [
            self.talon[count - 1]
            for count in range(1, size + 1)
            if count % stride == 0
            or count == size
            or (count >= drawn and (count - drawn) % stride == 0)
        ]

    def options(self) -> list[list[int]]:
        """Each is a step, or two that belong together."""
        bases: dict[int, list[int]] = {}
        for column in self.columns:
            if not column:
                for suit in range(4):
                    bases[13 * suit + _KING] = [_GAP]
            elif column[-1] % 13:
                for suit in _OTHER_COLOUR[column[-1] // 13]:
                    bases.setdefault(13 * suit + column[-1] % 13 - 1, []).append(column[-1])
        found: list[list[int]] = []
        for suit, height in enumerate(self.home):
            top = 13 * suit + height - 1
            if height and top in bases:
                found.extend([[top, base] for base in bases[top]])
        for card in self.in_reach():
            if self.is_due(card):
                found.append([card, _HOME])
            if card in bases:
                found.extend([[card, base] for base in bases[card]])
        for column in self.columns:
            if column and self.is_due(column[-1]):
                found.append([column[-1], _HOME])
            under = -1
            for card in column:
                if card in bases:
                    if under >= _DOWN or (under < 0 and card % 13 != _KING):
                        found.extend([[card, base] for base in bases[card]])
                    elif under >= 0 and self.is_due(under):
                        found.extend([[card, base, under, _HOME] for base in bases[card]])
                under = card
        return found


@final
class _Guide:
    """Guesses how far a position is from a win, which decides only what is tried first."""

    def __init__(self) -> None:
        self.tangles: dict[bytes, int] = {}
        self.crowds: dict[bytes, int] = {}

    def work_left(self, position: _Position) -> int:
        """The more positions have had the same cards face down, the less another promises."""
        face_down = bytes(sorted(b"".join(position.columns).translate(None, _FACE_UP)))
        crowd = self.crowds[face_down] = self.crowds.get(face_down, 0) + 1
        work = crowd // 16 + len(position.talon) * (2 if position.stride == 1 else 4)
        for column in position.columns:
            if column not in self.tangles:
                self.tangles[column] = _tangle(column)
            work += self.tangles[column]
        return work


def _tangle(column: bytes) -> int:
    """A card counts for more over a lower one, most of all of its suit, or face down and low."""
    work = 0
    cards = [card % _DOWN for card in column]
    for at, card in enumerate(cards):
        lower = [under // 13 for under in cards[:at] if under % 13 < card % 13]
        work += 4 if card // 13 in lower else 2 if lower else 1
        if column[at] >= _DOWN:
            work += 6 + (_KING - card % 13) // 2
    return work


def solve(columns: list[list[Card]], stock: list[Card], draw_count: int, limit: int) -> Solution:
    """Columns are as dealt, deepest card first, and the stock as drawn. Any other card is home."""
    piles = [
        bytes([_byte(card) + (0 if card is cards[-1] else _DOWN) for card in cards])
        for cards in columns
    ]
    out = [card.suit.index for cards in [*columns, stock] for card in cards]
    home = [13 - out.count(suit) for suit in range(4)]
    dealt = _Position(piles, home, bytes([_byte(card) for card in stock]), 0, draw_count)
    came_from: dict[bytes, tuple[bytes, bytes]] = {dealt.key(): (b"", b"")}
    frontier = [(0, 0, dealt.key())]
    guide = _Guide()
    while frontier:
        key = heappop(frontier)[2]
        position = _position_of(key, draw_count)
        if sum(position.home) == 52:
            return Solution(WON, _notation(dealt, _steps_to(key, came_from)), len(came_from))
        for steps in position.options():
            after = position.copy()
            for at in range(0, len(steps), 2):
                after.move(steps[at], steps[at + 1])
            after.send_spare_cards_home()
            reached = after.key()
            if reached not in came_from:
                if len(came_from) >= limit:
                    return Solution(UNKNOWN, [], len(came_from))
                came_from[reached] = (key, after.steps)
                heappush(frontier, (guide.work_left(after), -len(came_from), reached))
    return Solution(LOST, [], len(came_from))


def _byte(card: Card) -> int:
    return 13 * card.suit.index + card.number - 1


def _position_of(key: bytes, stride: int) -> _Position:
    parts = key.split(_APART)
    counts = parts[-1]
    return _Position(parts[:-2], list(counts[:4]), parts[-2], counts[4], stride)


def _steps_to(key: bytes, came_from: dict[bytes, tuple[bytes, bytes]]) -> bytes:
    steps = b""
    while key:
        key, last = came_from[key]
        steps = last + steps
    return steps


def _notation(position: _Position, steps: bytes) -> list[str]:
    """Plays the steps from the deal, to put back the draws and the columns' numbers."""
    moves = []
    for at in range(0, len(steps), 2):
        card, onto = steps[at], steps[at + 1]
        wanted, size = position.talon.find(_BYTE[card]) + 1, len(position.talon)
        while wanted and position.drawn != wanted:
            spent = position.drawn == size
            moves.append("recycle" if spent else "draw")
            position.drawn = 0 if spent else min(size, position.drawn + position.stride)
        column = position.move(card, onto)
        moves.append(f"move {_NAMES[card]} {'f' if onto == _HOME else column + 1}")
    return moves
