"""A quick model of the rest of a round, which ends in a seat's chance of winning the match."""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...search.trials import Trials
from .faces import Faces
from .odds import DOUBLER, FORCER, FREEZER, HIGHEST, SECOND_CHANCE, Row, counted, kind_of
from .rules import CARDS_FORCED, HIT, STAY, Forced, Standing
from .scoring import SEVEN, SEVEN_BONUS, Options, target

# The mean and the spread of a seat's points in a round. Doubling queens add a quarter to each.
_ROUND_POINTS: Final = 19.0
_ROUND_SPREAD: Final = 12.0
_WITH_DOUBLING: Final = 1.25
_USUAL_ROW: Final = 30
_SECOND_CHANCE_WORTH: Final = 10
_SAFE_LEAD: Final = 12
_DRAWN: Final = -1
_NO_ROW: Final = Row([])


@final
class Playout(Trials):
    def __init__(self, view: View, luck: FastChance) -> None:
        options, facts = Options(**view.options), view.variables
        faces, seats = Faces(options), range(view.players)
        self.moves: list[Move] = []  # The options.
        self.seat: Final[Seat] = view.waiting[0]
        self.goal: Final = target(view.players, options)
        self.stock: Final = [kind_of(card, faces) for card in view.memory.possible("stock")]
        self.discards: Final = [kind_of(card, faces) for card in view.memory.possible("discards")]
        self.rows: Final = [Row([kind_of(c, faces) for c in view.visible("row", s)]) for s in seats]
        self.active: Final = [each is Standing.ACTIVE for each in facts["standings"]]
        pending = view.zone("pending")
        self.to_aim: Final = kind_of(pending[-1], faces) if pending and pending[-1] else _DRAWN
        self._luck: Final = luck
        self._players: Final = view.players
        self._banked: Final = list(view.scores)
        self._turn: Final[Seat] = facts["turn"]
        self._undealt: Final[list[Seat]] = list(facts["undealt"])
        self._forced: Final[list[Forced]] = list(facts["forced"])[::-1]
        self._scale: Final = _WITH_DOUBLING if options.queens_double else 1.0
        self._stock_counts: Final = counted(self.stock)
        # Each seat draws by its own luck, so that one's choice hardly changes the others' cards.
        self._lucks: Final = [FastChance(0) for _ in seats]
        self._seeds: list[int] = []
        # The table as it is played out.
        self._rows: Final = [Row([]) for _ in seats]
        self._active: list[bool] = []
        self._stock: list[int] = []
        self._discards: list[int] = []
        self._counts: list[int] = []
        self._left = 0
        self._over = False
        self._set_up()

    def next_world(self) -> None:
        self._seeds = [self._luck.below(0x40000000) for _ in self._lucks]

    def outcome(self, option: int) -> float:
        self._set_up()
        for seat, seed in enumerate(self._seeds):
            self._lucks[seat].restart(seed)
        move = self.moves[option]
        if move.uses(HIT):
            self._flip(self.seat)
        elif move.uses(STAY):
            self._active[self.seat] = False
        else:
            self._aim(self.to_aim, int(move.words[0]))
        for forced in self._forced:
            self._force(forced.seat, CARDS_FORCED - forced.taken)
        for seat in self._undealt:
            self._force(seat, 1)
        turn = self._turn
        while not self._over and True in self._active:
            turn = (turn + 1) % self._players
            if self._active[turn]:
                if self._stays(turn):
                    self._active[turn] = False
                else:
                    self._flip(turn)
        return self._chance_of_the_match()

    def _set_up(self) -> None:
        for seat, row in enumerate(self.rows):
            self._rows[seat].become(row)
        self._active, self._counts = self.active.copy(), self._stock_counts.copy()
        self._stock, self._discards = self.stock.copy(), self.discards.copy()
        self._left, self._over = len(self.stock), False

    # The rules.

    def _next_card(self, seat: Seat) -> int:
        if not self._left:
            self._stock, self._discards = self._discards, []
            self._counts, self._left = counted(self._stock), len(self._stock)
            if not sum(self._counts[1:DOUBLER]):
                return _DRAWN
        at = self._lucks[seat].below(len(self._stock))
        while self._stock[at] == _DRAWN:
            at = self._lucks[seat].below(len(self._stock))
        card, self._stock[at] = self._stock[at], _DRAWN
        self._counts[card] -= 1
        self._left -= 1
        return card

    def _flip(self, seat: Seat) -> None:
        card, row = self._next_card(seat), self._rows[seat]
        if card == _DRAWN:
            self._over = True
        elif card >= FREEZER or (card == SECOND_CHANCE and row.protected):
            self._aim(card, self.usual_target(seat, card))
        elif not row.has(card):
            row.add(card)
            self._over = len(row.numbers) == SEVEN
        elif row.protected:
            row.protected = False
            self._discards += [card, SECOND_CHANCE]
        else:
            self._discards += [card, *row.numbers]
            self._active[seat] = False
            row.become(_NO_ROW)

    def _aim(self, card: int, seat: Seat) -> None:
        if card == SECOND_CHANCE:
            self._rows[seat].protected = True
            return
        if card == FREEZER:
            self._active[seat] = False
        else:
            self._force(seat, CARDS_FORCED)
        self._discards.append(card)

    def _force(self, seat: Seat, cards: int) -> None:
        for _ in range(cards):
            if self._active[seat] and not self._over:
                self._flip(seat)

    # How everyone is taken to play.

    def total(self, seat: Seat) -> int:
        return self._banked[seat] + self._rows[seat].worth()

    def best_rival_total(self, seat: Seat) -> int:
        best = 0
        for rival in range(self._players):
            if rival != seat:
                best = max(best, self.total(rival))
        return best

    def _stays(self, seat: Seat) -> bool:
        row, total, best = self._rows[seat], self.total(seat), self.best_rival_total(seat)
        if row.protected or not row.numbers or best >= max(self.goal, total + 1):
            return False
        if total >= self.goal and (total > best + _SAFE_LEAD or self._active.count(True) == 1):
            return True
        counts = self._counts if self._left else counted(self._discards)
        repeats = safe = points = 0
        for number in range(1, HIGHEST + 1):
            safe += counts[number]
            points += counts[number] * number
        for number in row.numbers:
            repeats += counts[number]
            points -= counts[number] * number
        gain = 2 * points if row.doubled else points + counts[DOUBLER] * row.added_up
        gain += counts[SECOND_CHANCE] * _SECOND_CHANCE_WORTH
        if len(row.numbers) == SEVEN - 1:
            gain += (safe - repeats) * SEVEN_BONUS
        return gain <= repeats * row.worth()

    def usual_target(self, seat: Seat, card: int) -> Seat:
        """Stop whoever has most to come, force whoever has most to lose, and help the last."""
        chosen, most = seat, -1e9
        for rival, row in enumerate(self._rows):
            if rival == seat or not self._active[rival]:
                continue
            threat = (self.total(rival) + self.goal) / self.goal
            if card == FREEZER:
                harm = max(1, _USUAL_ROW - row.worth()) + _SECOND_CHANCE_WORTH * row.protected
                merit = threat * harm * (-1 if self.total(rival) >= self.goal else 1)
            elif card == FORCER:
                merit = threat * (row.worth() + 1) * (len(row.numbers) + 1 - 2 * row.protected)
            elif row.protected:
                continue
            else:
                merit = -threat
            if merit > most:
                chosen, most = rival, merit
        return chosen

    def _chance_of_the_match(self) -> float:
        """A lead counts for more, the fewer rounds are left in which to lose it."""
        own, best = self.total(self.seat), self.best_rival_total(self.seat)
        if max(own, best) >= self.goal and own != best:
            return 1.0 if own > best else 0.0
        rounds = 0.6 + max(0, self.goal - max(own, best)) / (_ROUND_POINTS * self._scale)
        spread, field = _ROUND_SPREAD * self._scale * sqrt(rounds), 0.0
        for seat in range(self._players):
            field += exp((self.total(seat) - own) / spread)
        return 1 / field
