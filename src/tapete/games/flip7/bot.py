"""How the bots play Flip 7: by the odds of the cards not yet seen, with an eye on the totals."""

from __future__ import annotations

from ...engine.cards import JOKER, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from .faces import Faces
from .hard import choose
from .rules import CARDS_FORCED, FORCE, FREEZE, HIT, STAY, Standing
from .scoring import SEVEN, Options, target

USUAL_ROW = 32  # What someone who does not bust ends a round with.
JOKER_WORTH = 10
MATCH_WORTH = 100  # Of deciding the match, against the points of a round.


def easy(view: View, luck: FastChance) -> Move:
    """Stops at a sum that it fancies, counts nothing, and aims at any rival."""
    if HIT.bare not in view.moves:
        moves = list(view.moves)
        return luck.pick([move for move in moves if _target_of(move) != view.seat] or moves)
    worth = Faces(Options(**view.options)).worth(view.visible("row", view.seat))
    return STAY.bare if worth >= 12 + luck.below(20) else HIT.bare


def normal(view: View, luck: FastChance) -> Move:
    position = Position(view)
    if HIT.bare not in view.moves:
        return max(view.moves, key=position.merit)
    return STAY.bare if STAY.bare in view.moves and position.should_stay() else HIT.bare


def hard(view: View, luck: FastChance, effort: float) -> Move:
    return choose(view, luck, effort)


def _target_of(move: Move) -> Seat:
    return int(move.words[0])


class Position:
    def __init__(self, view: View) -> None:
        options, seats = Options(**view.options), range(view.players)
        self.faces, self.goal = Faces(options), target(view.players, options)
        self.seat = view.waiting[0]
        self.rivals = [seat for seat in seats if seat != self.seat]
        self.active = [each is Standing.ACTIVE for each in view.variables["standings"]]
        self.rows = [view.visible("row", seat) for seat in seats]
        self.totals = [view.scores[seat] + self.faces.worth(self.rows[seat]) for seat in seats]
        # All that is not in the stock has been face up, so anyone could work this out.
        self.coming = (view.memory.possible("stock") or view.memory.possible("discards")).listed()

    def should_stay(self) -> bool:
        row, total = self.rows[self.seat], self.totals[self.seat]
        if self.is_beaten():
            return False
        if JOKER not in row and total >= self.goal and self._is_out_of_reach():
            return True
        return self._prospect(row, 1) < 0

    def merit(self, move: Move) -> float:
        """What aiming at a seat gains: its points if it is ours, and its loss if it is not."""
        seat = _target_of(move)
        row = self.rows[seat]
        if move.uses(FORCE):
            gain = self._prospect(row, CARDS_FORCED)
            # A rival would have had the safe cards anyway, and could have stopped there.
            gain -= max(0, self._prospect(row, 1)) * (seat != self.seat)
        elif move.uses(FREEZE):
            gain = self._frozen(seat)
        else:
            gain = JOKER_WORTH
        if seat == self.seat:
            return gain
        return -gain * (self.totals[seat] + self.goal) / (max(self.totals) + self.goal)

    def is_beaten(self) -> bool:
        """Whether a rival has banked enough to win the match if we stop here."""
        banked = max([self.totals[r] for r in self.rivals if not self.active[r]], default=0)
        return banked >= self.goal and banked > self.totals[self.seat]

    def _is_out_of_reach(self) -> bool:
        reach = [self.totals[r] + self._still_to_come(r) * self.active[r] for r in self.rivals]
        return self.totals[self.seat] > max(reach)

    def _still_to_come(self, seat: Seat) -> float:
        row = self.rows[seat]
        return max(0, USUAL_ROW - self.faces.worth(row)) + JOKER_WORTH * (JOKER in row)

    def _frozen(self, seat: Seat) -> float:
        """What a seat gains by being frozen, which is a loss unless it banks the match."""
        others = [total for each, total in enumerate(self.totals) if each != seat]
        leads = self.totals[seat] >= self.goal and self.totals[seat] > max(others)
        if seat != self.seat:
            return MATCH_WORTH if leads else -self._still_to_come(seat) - 1
        if leads and self._is_out_of_reach():
            return 0
        return -MATCH_WORTH if self.is_beaten() else -self._still_to_come(seat)

    def _prospect(self, row: Cards, cards: int) -> float:
        """The points that a row can expect to gain from so many more cards."""
        worth, count = self.faces.worth(row), self.faces.count(row)
        safe = [card for card in self.coming if not self.faces.repeats(card, row)]
        step = sum(self._gain(row, worth, card) for card in safe) / max(1, len(safe))
        risk = 1 - len(safe) / len(self.coming)
        added_risk = 3 / len(self.faces.numbers)  # Each new number has three twins.
        drawn, clean, saved = min(cards, SEVEN - count), 1.0, 0.0
        for nth in range(drawn):
            now = min(1, risk + nth * added_risk)
            clean, saved = clean * (1 - now), saved * (1 - now) + clean * now * (JOKER in row)
        return clean * (worth + drawn * step) + saved * (worth + (drawn - 1) * step) - worth

    def _gain(self, row: Cards, worth: int, card: Card) -> int:
        if card is JOKER:
            return JOKER_WORTH * (JOKER not in row)
        return self.faces.worth(row | card.alone) - worth
