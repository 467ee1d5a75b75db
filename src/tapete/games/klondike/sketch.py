"""A position in a few machine words, for `hard` to think ahead on.

*Twins* are the two cards of one rank and colour. A run on one twin can always move to the other if
that is uncovered, so it never matters which of them a run lies on, and no columns are kept: only
which cards are face up. A card's bit is next to its twin's, and four below those that it builds on.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ...engine.cards import DECK, Card
from ...engine.chance import FastChance
from ...mechanics.bits import count, first, only
from .board import Board
from .rules import COLUMNS

NO_CARD: Final = -1
ALL: Final = 0xFFFFFFFFFFFFF
KINGS: Final = 0xF000000000000
_COLUMN_COUNT: Final = len(COLUMNS)
_ACES: Final = 0xF
_ACES_AND_TWOS: Final = 0xFF
_FIRST_TWINS: Final = 0x5555555555555
_FIRST_PAIRS: Final = 0x3333333333333


def index_of(card: Card) -> int:
    return 4 * (card.number - 1) + 2 * ((card.number + card.suit.red) % 2) + card.suit.index // 2


CARD_AT: Final = sorted(DECK.listed(), key=index_of)
# A position's key is a sum of these, without carries: one for each fact that has changed.
_MARKS: Final = [FastChance(fact).below(0x40000000) for fact in range(4 * 64)]
_UP: Final = 0
_HEAD: Final = 64
_TALON: Final = 128
_DRAWN: Final = 192


def twins(cards: i64) -> i64:
    return (cards & _FIRST_TWINS) << 1 | (cards >> 1) & _FIRST_TWINS


def bases(cards: i64) -> i64:
    """The cards that these build on."""
    return (cards | twins(cards)) << 4 & ALL


def _other_colour(cards: i64) -> i64:
    return (cards & _FIRST_PAIRS) << 2 | (cards >> 2) & _FIRST_PAIRS


def next_in_suit(cards: i64) -> i64:
    return _other_colour(cards) << 4 & ALL


def _previous_in_suit(cards: i64) -> i64:
    return _other_colour(cards) >> 4


@final
class Deal:
    """What no move changes: the order of the talon, and a guess at the face-down cards."""

    def __init__(self, board: Board) -> None:
        self.stride: Final[i64] = board.draw_count
        self.order: Final = [index_of(card) for card in board.talon if card is not None]
        self.depth: Final = [0] * len(CARD_AT)  # How many face-down cards lie under each.
        self.under: Final = [NO_CARD] * len(CARD_AT)
        self.covering: i64 = 0  # The cards that lie on a face-down one.
        self._heads: Final[list[int]] = []
        self._unseen: Final[list[Card]] = []
        for hidden, run in board.columns:
            if hidden:
                self._heads.append(index_of(run[0]))
                self.depth[index_of(run[0])] = hidden
                self.covering |= only(index_of(run[0]))
        seen = [*board.talon, *[card for column in board.columns for card in column.run]]
        for card in CARD_AT:
            if card.number > board.home[card.suit.index] and card not in seen:
                self._unseen.append(card)

    def guess(self, luck: FastChance) -> None:
        """Deal the unseen cards afresh to the face-down places."""
        luck.shuffle(self._unseen)
        self.covering, dealt = 0, 0
        for head in self._heads:
            above = head
            for depth in range(self.depth[head] - 1, -1, -1):
                card = index_of(self._unseen[dealt])
                self.under[above], self.depth[card] = card, depth
                self.covering |= only(above)
                above, dealt = card, dealt + 1

    def in_reach(self, talon: i64, drawn: i64) -> i64:
        """The cards that drawing alone can bring to the top of the waste."""
        if self.stride == 1:
            return talon
        reach: i64 = 0
        last: i64 = 0
        place: i64 = 0
        for index in self.order:
            if talon & only(index):
                last, place = only(index), place + 1
                if place % 3 == 0 or (place >= drawn and (place - drawn) % 3 == 0):
                    reach |= last
        return reach | last

    def drawn_after(self, talon: i64, card: i64) -> i64:
        """The waste's size once `card` is played, or 0 if a new pass reaches the same cards."""
        if self.stride == 1:
            return 0
        drawn: i64 = 0
        for index in self.order:
            if index == card:
                break
            drawn += talon >> index & 1
        return 0 if drawn % 3 == 0 or drawn == count(talon) - 1 else drawn


@final
@mypyc_attr(acyclic=True)
class Sketch:
    """It also knows the position `before` it, and the `card` that was moved from there."""

    def __init__(self, before: Sketch | None, up: i64, heads: i64, home: i64, talon: i64) -> None:
        self.before: Final = before
        self.up: i64 = up  # The face-up cards of the columns.
        self.heads: i64 = heads  # Those of them that still lie where they were dealt.
        self.home: i64 = home
        self.talon: i64 = talon
        self.drawn: i64 = 0
        self.reach: i64 = 0
        self.key: i64 = 0
        self.card: i64 = NO_CARD
        self.steps: i64 = 0  # Since the last card was turned up, not counting needless cards.
        self.turning: i64 = NO_CARD  # The head that has just left a face-down card bare.

    # Looking.

    def hidden(self) -> i64:
        return ALL & ~(self.up | self.home | self.talon)

    def built(self) -> i64:
        """The cards that lie on a face-up one."""
        return self.up & ~self.heads & ~KINGS

    def uncovered(self) -> i64:
        """The cards that end a column, or can swap places with a twin that does."""
        up, covers = self.up, self.built() << 4
        ends = (up | up >> 1) & ~(covers | covers >> 1) | up & up >> 1 & ~(covers & covers >> 1)
        return (ends & _FIRST_TWINS) * 3 & up

    def gaps(self) -> i64:
        used = count(self.heads | self.up & KINGS) + (0 if self.turning == NO_CARD else 1)
        return _COLUMN_COUNT - used

    def fitting(self) -> i64:
        """The cards that some column would take."""
        ends = self.uncovered()
        return (ends | twins(ends)) >> 4 | (KINGS if self.gaps() else 0)

    def due(self) -> i64:
        return (next_in_suit(self.home) | _ACES) & ~self.home

    def needless(self) -> i64:
        """The cards that nothing is left to build on."""
        return (self.home & twins(self.home)) << 4 | _ACES_AND_TWOS

    # Moving.

    def onward(self, deal: Deal) -> list[Sketch]:
        """The positions a useful move away. Drawing one, a card is best left in the talon."""
        due, ends, fitting = self.due(), self.uncovered(), self.fitting()
        restless = self.heads if deal.stride == 1 else self.heads | self.reach
        wanted = self._with_their_bases(bases(restless) | twins(due & self.up & ~ends))
        homeward = due & (ends | (self._under_the_columns() if deal.stride == 1 else self.reach))
        tops = self.home & ~_previous_in_suit(self.home) & ~self.needless()
        building = fitting & (restless | wanted & (tops | self.reach))
        found = []
        while building:
            found.append(self._after(deal, first(building), False).tidied(deal))
            building &= building - 1
        while homeward:
            found.append(self._after(deal, first(homeward), True).tidied(deal))
            homeward &= homeward - 1
        return found

    def _with_their_bases(self, cards: i64) -> i64:
        """Those that can be fetched, and the ones that must be fetched first to build them on."""
        found: i64 = 0
        cards &= self.talon | self.home
        while cards:
            found |= cards
            cards = bases(cards) & (self.talon | self.home) & ~found
        return found

    def _under_the_columns(self) -> i64:
        """The talon's cards that lead, suit by suit, up to one in the columns."""
        found: i64 = 0
        cards = _previous_in_suit(self.up) & self.talon
        while cards:
            found |= cards
            cards = _previous_in_suit(cards) & self.talon
        return found

    def tidied(self, deal: Deal) -> Sketch:
        """With the needless cards sent home. Drawing three, those in the talon set its rhythm."""
        position = self
        while position.turning == NO_CARD:
            free = position.uncovered() | (position.talon if deal.stride == 1 else 0)
            spare = free & position.due() & position.needless()
            if not spare:
                break
            position = position._after(deal, first(spare), True)
        return position

    def _after(self, deal: Deal, card: i64, goes_home: bool) -> Sketch:
        bit = only(card)
        up = self.up & ~bit if goes_home else self.up | bit
        home = self.home | bit if goes_home else self.home & ~bit
        later = Sketch(self, up, self.heads & ~bit, home, self.talon & ~bit)
        later.card, later.drawn, later.reach = card, self.drawn, self.reach
        later.steps = self.steps + (0 if goes_home and bit & self.needless() else 1)
        key = self.key
        if up != self.up:
            key ^= _MARKS[_UP + card]
        if self.heads & bit:
            key ^= _MARKS[_HEAD + card]
            later.turning = card if deal.covering & bit else NO_CARD
        if self.talon & bit:
            later.drawn = deal.drawn_after(self.talon, card)
            later.reach = deal.in_reach(later.talon, later.drawn)
            key ^= _MARKS[_TALON + card]
            key ^= _MARKS[_DRAWN + self.drawn]
            key ^= _MARKS[_DRAWN + later.drawn]
        later.key = key
        return later

    def turned(self, deal: Deal) -> Sketch:
        """With the bare card face up, as the `deal` guesses it. It has no past."""
        bit = only(deal.under[self.turning])
        head = bit & (deal.covering | ~KINGS)  # A king at the bottom is as one that filled a gap.
        later = Sketch(None, self.up | bit, self.heads | head, self.home, self.talon)
        later.drawn, later.reach = self.drawn, self.reach
        return later


def sketch_of(board: Board, deal: Deal) -> Sketch:
    """The talon must be known."""
    sketch = Sketch(None, 0, 0, 0, 0)
    for hidden, run in board.columns:
        for card in run:
            sketch.up |= only(index_of(card))
        if run:
            sketch.heads |= only(index_of(run[0])) & (ALL if hidden else ~KINGS)
    for card in CARD_AT:
        if card.number <= board.home[card.suit.index]:
            sketch.home |= only(index_of(card))
    for index in deal.order:
        sketch.talon |= only(index)
    sketch.drawn = board.drawn
    sketch.reach = deal.in_reach(sketch.talon, sketch.drawn)
    return sketch
