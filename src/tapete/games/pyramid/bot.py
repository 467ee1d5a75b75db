"""How the bots play Pyramid. They know the pyramid and the cards that have gone, not the stock."""

from __future__ import annotations

from ...engine.cards import DECK, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .foresight import most_winning
from .rules import REMOVE, thirteens, uncovered
from .shape import COVERS, ROW_OF, TOTAL


def _lying_on(place: int) -> set[int]:
    """Every place that must be cleared before this one."""
    return {above for cover in COVERS[place] for above in (cover, *_lying_on(cover))}


_BURIED_BY = [_lying_on(place) for place in range(len(COVERS))]
_BURIES = [sum(place in above for above in _BURIED_BY) for place in range(len(COVERS))]


def easy(view: View, luck: FastChance) -> Move:
    """Takes any 13 that it sees, but now and then overlooks them and draws."""
    removals = list(view.moves.using(REMOVE))
    if removals and luck.below(12):
        return luck.pick(removals)
    return view.moves.at(len(view.moves) - 1)


def normal(view: View, luck: FastChance) -> Move:
    """Opens the pyramid as fast as it can, but saves a card that a buried one cannot do without."""
    removals = list(view.moves.using(REMOVE))
    for move in removals:
        if len(move.cards) == 1:
            return move
    last = view.moves.at(len(view.moves) - 1)  # The stock's move, if there is one.
    if not removals:
        return last
    position = _Position(view)
    safe = [move for move in removals if not position.is_spoilt_by(move.cards)]
    return max(safe, key=lambda move: position.promise(move.cards), default=last)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    """Plays as `normal` does, unless the solver wins more often after another move."""
    habit = normal(view, luck)
    if len(habit.cards) == 1 or len(view.moves) == 1:
        return habit
    return most_winning(
        view, [habit, *[move for move in view.moves if move != habit]], effort, luck
    )


class _Position:
    def __init__(self, view: View) -> None:
        self.dealt: tuple[Card, ...] = view.variables["dealt"]
        self.place = {card: place for place, card in enumerate(self.dealt)}
        self.left = view.visible("pyramid")
        self.in_play = DECK - view.visible("removed")
        self.waste = [card for card in view.memory.known("waste") if card]

    def promise(self, pair: Cards) -> float:
        """Best is a pair that frees cards, makes more pairs, and was holding many down."""
        left = self.left - pair
        waste = [card for card in self.waste if card not in pair]
        free = uncovered(self.dealt, left)
        places = [self.place[card] for card in pair & self.left]
        weight = sum(_BURIES[place] + ROW_OF[place] for place in places)
        return 2 * len(places) + len(free) + len(thirteens(free + waste[-1:])) + weight / 10

    def is_spoilt_by(self, pair: Cards) -> bool:
        """Whether it leaves a card of the pyramid with no possible mate, where all had one."""
        number = pair[0].number
        alike = [card for card in self.in_play if card.number in (number, TOTAL - number)]
        return self._can_pair(alike) and not self._can_pair([c for c in alike if c not in pair])

    def _can_pair(self, cards: list[Card]) -> bool:
        card = next((card for card in cards if card in self.left), None)
        return card is None or any(
            self._can_pair([other for other in cards if other not in (card, mate)])
            for mate in cards
            if card.number + mate.number == TOTAL and not self._one_buries_the_other(card, mate)
        )

    def _one_buries_the_other(self, card: Card, mate: Card) -> bool:
        if mate not in self.left:
            return False
        upper, lower = sorted((self.place[card], self.place[mate]))
        return lower in _BURIED_BY[upper]
