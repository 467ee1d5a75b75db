"""Solves the end of a game: with two players and no stock, each knows the other's cards."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.zones import Seat
from ...search.tallies import count, whole_ranks
from .model import TRUMPS, beating, bit_of, bits_of
from .rules import MOST_ATTACKS, Durak

_DEEPEST_BOUT: Final = 60  # Python's stack must hold the line.


@final
class Ending:
    """It leaves out the rule that stops a game after a hundred idle bouts: a repetition draws."""

    def __init__(self, transfers: bool) -> None:
        self._transfers: Final = transfers
        self._solved: Final[dict[int, bool]] = {}
        self._line: Final[set[int]] = set()
        self._repetitions: i64 = 0
        self._positions_left: i64 = 0

    def can_force(self, game: Durak, seat: Seat, win: bool, positions: int) -> bool | None:
        """Whether a seat can force a `win`, or else at least a draw. `None` if it cannot tell."""
        if not game.in_round:
            durak = game.sheet[-1].entry.durak
            return not win if durak is None else durak != seat
        self._positions_left = positions
        trump, attacking = game.trump, seat == game.attacker
        attacker = bits_of(game.hands[game.attacker].cards, trump)
        defender = bits_of(game.hands[game.defender].cards, trump)
        table = bits_of(game.attacks.cards | game.defences.cards, trump)
        attacks: i64 = 0
        for at in game.unbeaten():
            attacks |= bit_of(game.attacks.order[at], trump)
        attacker_wins = win == attacking
        if attacks:
            succeeds = not self._defends(defender, attacker, table, attacks, not attacker_wins)
        elif table:
            succeeds = self._adds(attacker, defender, table, attacker_wins)
        else:
            succeeds = self._opens(attacker, defender, attacker_wins)
        return None if self._positions_left < 0 else succeeds == attacking

    # Each of these asks whether the player to move, with `mine`, can force a `win`, or else a draw.

    def _opens(self, mine: i64, theirs: i64, win: bool) -> bool:
        if not mine or not theirs:
            return not mine and (theirs != 0 or not win)
        key = int(mine * 2 + (1 if win else 0)) << 56 | int(theirs)
        known = self._solved.get(key)
        if known is not None:
            return known
        if key in self._line:
            self._repetitions += 1
            return not win
        if len(self._line) == _DEEPEST_BOUT:
            self._positions_left = -1
        repetitions = self._repetitions
        self._line.add(key)
        succeeds = self._attacks(mine, theirs, 0, mine, win)
        self._line.remove(key)
        # A draw by repetition holds only for the line that led here. A win or a loss always does.
        if self._positions_left >= 0 and (succeeds == win or repetitions == self._repetitions):
            self._solved[key] = succeeds
        return succeeds

    def _adds(self, mine: i64, theirs: i64, table: i64, win: bool) -> bool:
        cards = mine & whole_ranks(table)
        room = cards != 0 and theirs != 0 and count(table) < 2 * MOST_ATTACKS
        if room and self._attacks(mine, theirs, table, cards, win):
            return True
        return not self._opens(theirs, mine, not win)

    def _attacks(self, mine: i64, theirs: i64, table: i64, cards: i64, win: bool) -> bool:
        while cards and self._positions_left >= 0:
            card = _cheapest(cards)
            cards ^= card
            if not self._defends(theirs, mine ^ card, table | card, card, not win):
                return True
        return False

    def _defends(self, mine: i64, theirs: i64, table: i64, attacks: i64, win: bool) -> bool:
        """Nothing can be added until all are covered, so their order does not matter."""
        self._positions_left -= 1
        if self._transfers and table == attacks and count(theirs) > count(attacks):
            twins = mine & whole_ranks(table)
            while twins:
                card = _cheapest(twins)
                twins ^= card
                if not self._defends(theirs, mine ^ card, table | card, table | card, not win):
                    return True
        attack = attacks & -attacks
        covers = mine & beating(attack)
        while covers and self._positions_left >= 0:
            card = _cheapest(covers)
            covers ^= card
            if attacks != attack:
                if self._defends(mine ^ card, theirs, table | card, attacks ^ attack, win):
                    return True
            elif not self._adds(theirs, mine ^ card, table | card, not win):
                return True
        return not self._opens(theirs, mine | table, not win)


def _cheapest(cards: i64) -> i64:
    plain = cards & ~TRUMPS or cards
    return plain & -plain
