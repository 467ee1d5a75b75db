"""A quick model of a round of Casino, played by rules of thumb.

A play is one mask: the hand card, the table cards that it joins or takes, and its kind.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from .masks import (
    COURTS,
    EVERY_CARD,
    add_groups,
    number_of,
    numbered,
    points_in,
    size,
    spades_in,
    sums_of,
    total,
)
from .rules import HAND_SIZE
from .scoring import SWEEP_POINTS
from .sums import HIGHEST

# In points. `scripts/tune.py` tunes them.
WEIGHTS: Final = {
    "card": 0.22,
    "spade": 0.12,
    "spent": 0.7,  # The share of the capturing card's own worth that counts.
    "court_can_wait": 0.2,
    "build": 1.0,  # The share of a build's worth that counts,
    "build_lost": 1.9,  # and that is lost if a rival takes it.
    "own_build_can_wait": 0.4,
    "trail": 0.65,  # The share of a trailed card's worth that is given up,
    "trail_twin": 0.3,  # less this if its twin is in hand.
    "trail_number": 0.02,
    "exposed": 0.6,  # For each capture left to a rival, by its chance,
    "exposed_points": 0.4,  # and more for each point on the table.
    "sweep_left": 1.9,
}

TRAIL: Final = 1
CAPTURE: Final = 2
BUILD: Final = 4
_KING: Final = 13
_MOST_HAULS: Final = 40  # A crowded table has thousands.


@final
class Style:
    def __init__(self, weights: dict[str, float]) -> None:
        self.card: Final = weights["card"]
        self.spade: Final = weights["spade"]
        self.spent: Final = weights["spent"]
        self.court_can_wait: Final = weights["court_can_wait"]
        self.build: Final = weights["build"]
        self.build_lost: Final = weights["build_lost"]
        self.own_build_can_wait: Final = weights["own_build_can_wait"]
        self.trail: Final = weights["trail"]
        self.trail_twin: Final = weights["trail_twin"]
        self.trail_number: Final = weights["trail_number"]
        self.exposed: Final = weights["exposed"]
        self.exposed_points: Final = weights["exposed_points"]
        self.sweep_left: Final = weights["sweep_left"]

    def worth(self, cards: i64) -> float:
        for_most = self.card * float(size(cards)) + self.spade * float(spades_in(cards))
        return for_most + float(points_in(cards))


USUAL: Final = Style(WEIGHTS)


@final
class Player:
    def __init__(self) -> None:
        self.style = USUAL
        self.hand: i64 = 0
        self.taken: i64 = 0
        self.sweeps: i64 = 0
        self.build: i64 = 0
        self.value: i64 = 0  # Of the build.


@final
class Table:
    """The first `in_stock` cards of `stock` are still to be dealt."""

    def __init__(self, players: int) -> None:
        self.players: Final = [Player() for _ in range(players)]
        self.loose: i64 = 0
        self.stock: list[int] = []
        self.in_stock: i64 = 0
        self.turn: i64 = 0
        self.last_capturer: i64 = -1
        self._plays: Final[list[int]] = []
        self._groups: Final[list[int]] = []

    def become(self, other: Table) -> None:
        for seat, player in enumerate(self.players):
            theirs = other.players[seat]
            player.hand, player.taken, player.sweeps = theirs.hand, theirs.taken, theirs.sweeps
            player.build, player.value = theirs.build, theirs.value
        self.loose, self.stock, self.in_stock = other.loose, other.stock, other.in_stock
        self.turn, self.last_capturer = other.turn, other.last_capturer

    def cards(self) -> i64:
        cards = self.loose
        for player in self.players:
            cards |= player.build
        return cards

    def mover(self) -> Player:
        return self.players[self.turn]

    # Playing.

    def play(self, play: i64) -> None:
        mover, cards = self.mover(), play & EVERY_CARD
        mover.hand &= ~cards
        self.loose = self.loose | cards if play & TRAIL else self.loose & ~cards
        for player in self.players:
            if player.build & cards:
                player.build = player.value = 0
        if play & BUILD:
            mover.build, mover.value = cards, total(cards)
        elif play & CAPTURE:
            mover.taken |= cards
            mover.sweeps += 0 if self.cards() else 1
            self.last_capturer = self.turn
        self.turn = self.turn + 1 if self.turn + 1 < len(self.players) else 0
        if not self.mover().hand and not self.in_stock and self.last_capturer >= 0:
            self.players[self.last_capturer].taken |= self.cards()
            self.loose = 0

    def play_on(self, turns: i64) -> None:
        """To the end of the round, or of the first deal that makes it so many turns."""
        while self.mover().hand or (self.in_stock and turns > 0):
            if not self.mover().hand:
                self._deal()
            self.play(self.usual_play())
            turns -= 1

    def _deal(self) -> None:
        for player in self.players:
            for _ in range(HAND_SIZE):
                if self.in_stock:
                    self.in_stock -= 1
                    player.hand |= self.stock[self.in_stock]

    # Finding plays.

    def plays(self, every_haul: bool) -> list[int]:
        """Captures take every build that they can. The next call reuses the list."""
        mover, plays, sums = self.mover(), self._plays, sums_of(self.loose)
        plays.clear()
        bound, rest = mover.build and numbered(mover.hand, mover.value), mover.hand
        while rest:
            card = rest & -rest
            rest ^= card
            number = number_of(card)
            haul = self.haul(number, sums)
            if haul:
                plays.append(CAPTURE | card | haul)
            if haul and every_haul and number <= HIGHEST:
                self._add_lesser_hauls(CAPTURE | card | haul & ~self.loose, number)
            if number < HIGHEST:
                self._add_builds(card, number, sums)
            if not bound:
                plays.append(TRAIL | card)
        return plays

    def haul(self, number: i64, sums: i64) -> i64:
        """What a card would take, dearest group first. `sums` are those of the loose cards."""
        haul = numbered(self.loose, number)
        if number > HIGHEST:
            return haul & -haul
        while sums >> number & 1:
            best: i64 = 0
            for group in self._groups_of(self.loose & ~haul, number):
                if not best or USUAL.worth(group) > USUAL.worth(best):
                    best = group
            haul |= best
            sums = sums_of(self.loose & ~haul)
        for player in self.players:
            haul |= player.build if player.value == number else 0
        return haul

    def _groups_of(self, cards: i64, target: i64) -> list[int]:
        self._groups.clear()
        add_groups(self._groups, cards, target, HIGHEST)
        return self._groups

    def _add_lesser_hauls(self, bare: int, number: i64) -> None:
        captures = [bare]
        for capture in captures:
            for group in self._groups_of(self.loose & ~capture, number):
                if capture | group not in captures and len(captures) < _MOST_HAULS:
                    captures.append(capture | group)
            if capture & self.cards() and capture not in self._plays:
                self._plays.append(capture)

    def _add_builds(self, card: i64, number: i64, sums: i64) -> None:
        mover, value = self.mover(), number
        while value < HIGHEST:
            value += 1
            if not numbered(mover.hand, value):
                continue
            if not mover.build and sums >> value - number & 1:
                for group in self._groups_of(self.loose, value - number):
                    self._plays.append(BUILD | card | group)
            for owner in self.players:
                if owner.value == value - number and (owner is mover or not mover.build):
                    self._plays.append(BUILD | card | owner.build)

    # Weighing them.

    def usual_play(self) -> i64:
        plays, mover, table = self.plays(False), self.mover(), self.cards()
        best: i64 = plays[0]
        if len(plays) == 1:
            return best
        unseen: i64 = EVERY_CARD & ~(table | mover.hand)
        held: i64 = 0
        for player in self.players:
            unseen &= ~player.taken
            held += 0 if player is mover else size(player.hand)
        odds = float(held) / float(held + self.in_stock) if held else 0.0
        most = 0.0
        for at, play in enumerate(plays):
            urge = self._gain(play, table, unseen, odds) - odds * self._danger(play, table, unseen)
            if not at or urge > most:
                best, most = play, urge
        return best

    def _gain(self, play: i64, table: i64, unseen: i64, odds: float) -> float:
        """`odds` is the chance that a rival holds any one unseen card."""
        mover = self.mover()
        style, card, cards = mover.style, play & mover.hand, play & EVERY_CARD
        if play & TRAIL:
            number = number_of(card)
            twin = style.trail_twin if numbered(mover.hand ^ card, number) else 0.0
            return (twin - style.trail) * style.worth(card) - style.trail_number * float(number)
        if play & BUILD:
            lost = min(1.0, odds * float(size(numbered(unseen, total(cards)))))
            return (style.build - lost * style.build_lost) * style.worth(cards)
        gain = style.worth(cards ^ card) + style.spent * style.worth(card)
        if not table & ~cards:
            return gain + SWEEP_POINTS
        if card & COURTS:
            return gain - style.court_can_wait
        if cards & mover.build and not numbered(unseen, mover.value):
            return gain * style.own_build_can_wait
        return gain

    def _danger(self, play: i64, table: i64, unseen: i64) -> float:
        """What the unseen cards would make of the table that a play leaves, summed over them."""
        style, cards = self.mover().style, play & EVERY_CARD
        loose = self.loose | cards if play & TRAIL else self.loose & ~cards
        sums = sums_of(loose)
        takers: i64 = 0
        for number in range(1, HIGHEST + 1):
            takers |= numbered(unseen, number) if sums >> number & 1 else 0
        danger = float(size(takers)) * (
            style.exposed + style.exposed_points * float(points_in(loose))
        )
        if loose and not play & BUILD and not table & ~self.loose & ~cards:
            whole = total(loose)
            if whole <= HIGHEST or (whole <= _KING and size(loose) == 1):
                danger += style.sweep_left * float(size(numbered(unseen, whole)))
        return danger
