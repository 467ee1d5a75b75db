"""How `hard` feeds the crib: for points in mid-board, and for the match near its end."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import DECK, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...search.trials import Trials
from .counting import NOBS_POINTS
from .model import Pegger, peg_out, usual_throw
from .ranks import hand_of, one, points
from .rules import CARDS_DEALT
from .scoring import STARTER_JACK_POINTS
from .tables import CRIB, board, crib_gains

PLAYOUTS: Final = 60_000
NEAR_THE_END: Final = 30  # Points that the leader needs.
MATCH_WORTH: Final = 300.0  # In points, which still count when the result is sure.

_LAST_HAND: Final = 16
_PEGGING_MAKES_UP: Final = 1.2  # The most points that a better hand to peg with is worth,
_THE_BOARD_MAKES_UP: Final = 3.0  # and a better one for the board, before the last hand.
_JACKS: Final = Cards.ranked(Rank.JACK)


def best_discard(view: View, luck: FastChance, effort: float) -> Move:
    search = Search(view, luck)
    return search.throws[search.best(len(search.throws), PLAYOUTS * effort)].move


def hand_points(kept: Cards, starter: Card, nobs: bool) -> int:
    made = points(hand_of(kept.listed()) + one(starter.number))
    suit = kept.lowest().suit
    if kept.of(suit) == kept:
        made += len(kept) + (starter.suit is suit)
    return made + (NOBS_POINTS if nobs and (kept & _JACKS).of(starter.suit) else 0)


@final
class Throw:
    """`shows` is what its hand counts with each starter. `worth` is their mean, with the crib."""

    def __init__(self, move: Move, hand: Cards, deals: bool, nobs: bool) -> None:
        kept, starters = hand - move.cards, DECK - hand
        self.move: Final = move
        self.kept: Final[int] = hand_of(kept.listed())
        self.thrown: Final[int] = hand_of(move.cards.listed())
        self.shows: Final = [hand_points(kept, starter, nobs) for starter in starters]
        in_crib = sum([len(starters.of(jack.suit)) for jack in move.cards & _JACKS if nobs])
        exact = (sum(self.shows) + (in_crib if deals else -in_crib)) / len(starters)
        crib = crib_gains(deals)[move.cards[0].number][move.cards[1].number]
        self.worth: Final[float] = exact + crib


def _loss(throw: Throw) -> float:
    return -throw.worth


@final
class Search(Trials):
    """A world is a starter, each in turn, and a rival who throws and pegs by rules of thumb."""

    def __init__(self, view: View, luck: FastChance) -> None:
        seat, target = view.seat or 0, int(view.options["target_score"])
        self._luck: Final = luck
        self._deals: Final[bool] = seat == view.dealer
        self._needs: Final[int] = target - view.scores[seat]
        self._rival_needs: Final[int] = target - view.scores[1 - seat]
        least = min(self._needs, self._rival_needs)
        self._board: Final = board() if least <= NEAR_THE_END else None
        throws = [Throw(move, view.hand, self._deals, view.options["nobs"]) for move in view.moves]
        throws.sort(key=_loss)
        slack = _PEGGING_MAKES_UP if self._board is None else _THE_BOARD_MAKES_UP
        self.throws: Final = [
            each for each in throws if least <= _LAST_HAND or each.worth > throws[0].worth - slack
        ]
        self._starters: Final = (DECK - view.hand).listed()
        self._rival_gains: Final = crib_gains(not self._deals)
        self._cut = luck.below(len(self._starters))
        self._rival_kept = self._rival_threw = 0

    def next_world(self) -> None:
        self._cut = (self._cut + 1) % len(self._starters)
        unseen, six = self._starters.copy(), []
        unseen.pop(self._cut)
        self._rival_kept = 0
        for _ in range(CARDS_DEALT):
            number = unseen.pop(self._luck.below(len(unseen))).number
            six.append(number)
            self._rival_kept += one(number)
        self._rival_threw = usual_throw(six, self._rival_gains)
        self._rival_kept -= self._rival_threw

    def outcome(self, option: int) -> float:
        throw, starter = self.throws[option], self._starters[self._cut]
        me, rival = Pegger(throw.kept, self._needs), Pegger(self._rival_kept, self._rival_needs)
        dealer, pone = (me, rival) if self._deals else (rival, me)
        dealer.needs -= STARTER_JACK_POINTS if starter in _JACKS else 0
        peg_out(pone, dealer)
        lead = throw.worth + float(rival.needs - me.needs)
        if self._board is None:
            return lead
        if me.needs > 0 and rival.needs > 0:
            cut = one(starter.number)
            me.needs -= throw.shows[self._cut]
            rival.needs -= points(self._rival_kept + cut)
            dealer.needs -= points(throw.thrown + self._rival_threw + cut)
        chance = self._board.chance(CRIB + 1, dealer.needs, pone.needs)
        return lead + MATCH_WORTH * (chance if self._deals else 1 - chance)
