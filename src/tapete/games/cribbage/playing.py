"""How `hard` pegs: the best plan to the last card, against all the hands that the rival may hold.

The plan never sees those hands. It tells them apart only by the cards that they go on to play.
"""

from __future__ import annotations

from math import comb, exp, inf, sqrt
from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import Cards
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from .counting import GO_POINTS, LIMIT
from .discarding import MATCH_WORTH, NEAR_THE_END, hand_points
from .model import urge_to_play, usual_play
from .ranks import KING, copies, count, fits, hand_of, laid, mean_points, one, pegs, points
from .rules import PLAY
from .tables import CRIB, board

HANDS: Final = 5000
_WHIM: Final = 0.7  # In points: how far a rival strays from the rules of thumb.
_ODD_PLAY: Final = 0.03
_FINEST_SHARE: Final = 200
_SURE_KEEP: Final = 14.0  # A hand with this mean is kept. Lesser ones are, as the cube of theirs.
_DOUBT: Final = 1.5  # In points: what one sampled hand must show against the habit.


@final
class Holding:
    """Cards that the rival may have left. `weight` is its chance, and `show` its hand's count."""

    def __init__(self, hand: i64, weight: float, show: i64, whims: list[float]) -> None:
        self.hand: Final[i64] = hand
        self.weight: Final = weight
        self.show: Final[i64] = show
        self.whims: Final = whims


def best_play(view: View, habit: Move, luck: FastChance, effort: float) -> Move:
    hand, pile = hand_of(view.hand.listed()), 0
    for card in view.zone("count"):
        pile = laid(pile, card.number) if card else pile
    moves = {move.card.number: move for move in [*view.moves, habit]}
    if len(moves) == 1:
        return habit
    samples = 1 + int(HANDS * effort)
    plan, holdings = Plan(view), _holdings(view, samples, luck)
    best, most = habit, -inf
    for number, move in moves.items():
        worth = plan.after_my(number, pile, hand, holdings, 0, plan.needs, plan.rival_needs)
        worth += _DOUBT / sqrt(samples) if move is habit else 0.0
        if worth > most:
            best, most = move, worth
    return best


def _played_by(view: View, seat: Seat) -> Cards:
    laid_by = zip(view.zone("count"), view.variables["played_by"], strict=True)
    in_count = [card for card, player in laid_by if card and player == seat]
    return view.visible("played", seat) | Cards.collect(in_count)


def _holdings(view: View, samples: int, luck: FastChance) -> list[Holding]:
    """Evenly spaced draws from the rival's hands, by the chance that each is kept and so played."""
    rival = 1 - view.waiting[0]
    zone, played = zone_id("hand", rival), hand_of(_played_by(view, rival).listed())
    ways = _ways_to_hold(hand_of(view.memory.possible(zone).listed()), len(view.zones[zone]))
    plays, weights, total = _rival_plays(view, rival), [], 0.0
    for hand, times in ways:
        keeps = min(1.0, mean_points(hand + played) / _SURE_KEEP)
        weights.append(times * keeps * keeps * keeps * _chance_of_plays(hand, plays))
        total += weights[-1]
    starter = one(view.visible("starter").lowest().number)
    holdings, due = [], 0.5
    for (hand, _), weight in zip(ways, weights, strict=True):
        due += samples * weight / total
        while due >= 1:
            # A likely hand comes several times over, each with its own whims.
            share = min(int(due), 1 + samples // _FINEST_SHARE)
            whims = [_WHIM * luck.fraction() for _ in range(KING + 1)]
            holdings.append(Holding(hand, share / samples, points(hand + played + starter), whims))
            due -= share
    return holdings


def _ways_to_hold(unseen: i64, cards: int, lowest: int = 1) -> list[tuple[int, int]]:
    """Each hand of so many cards, and in how many ways it can be dealt."""
    if not cards:
        return [(0, 1)]
    found: list[tuple[int, int]] = []
    for number in range(lowest, KING + 1):
        left: int = copies(unseen, number)
        for held in range(1, min(cards, left) + 1):
            these: int = held * one(number)
            ways = comb(left, held)
            for rest, times in _ways_to_hold(unseen, cards - held, number + 1):
                found.append((these + rest, ways * times))
    return found


def _rival_plays(view: View, rival: Seat) -> list[tuple[int, int]]:
    """Each pile that the rival played on and the number played, from the latest back."""
    plays: list[tuple[int, int]] = []
    pile = 0
    for event in view.history:
        if isinstance(event, Moved) and event.source == "count":
            pile = 0
        elif isinstance(event, Played) and event.move.uses(PLAY):
            if event.seat == rival:
                plays.insert(0, (pile, event.move.card.number))
            pile = laid(pile, event.move.card.number)
    return plays


def _chance_of_plays(hand: i64, plays: list[tuple[int, int]]) -> float:
    chance = 1.0
    for pile, played in plays:
        hand += one(played)
        chosen, total = urge_to_play(pile, played, hand), 0.0
        for number in range(1, KING + 1):
            if copies(hand, number) and fits(pile, number):
                total += exp((urge_to_play(pile, number, hand) - chosen) / _WHIM)
        chance *= _ODD_PLAY + 1 / max(total, 1.0)
    return chance


@final
class Plan:
    """Each worth is summed over `holdings`, by weight. `gone` is what the rival plays from here."""

    def __init__(self, view: View) -> None:
        seat, target = view.waiting[0], int(view.options["target_score"])
        self.needs: Final[int] = target - view.scores[seat]
        self.rival_needs: Final[int] = target - view.scores[1 - seat]
        self._deals: Final[bool] = seat == view.dealer
        self._board: Final = board() if min(self.needs, self.rival_needs) <= NEAR_THE_END else None
        kept, starter = view.hand | _played_by(view, seat), view.visible("starter").lowest()
        self._show: Final[i64] = hand_points(kept, starter, view.options["nobs"])

    def after_my(
        self,
        number: i64,
        pile: i64,
        hand: i64,
        holdings: list[Holding],
        gone: i64,
        needs: i64,
        rival_needs: i64,
    ) -> float:
        pile = laid(pile, number)
        needs -= pegs(pile)
        if count(pile) == LIMIT:
            pile = 0
        return self._rival_turn(pile, hand - one(number), holdings, gone, needs, rival_needs, False)

    def _my_turn(
        self,
        pile: i64,
        hand: i64,
        holdings: list[Holding],
        gone: i64,
        needs: i64,
        rival_needs: i64,
        after_go: bool,
    ) -> float:
        if rival_needs <= 0:
            return self._settled(holdings, needs, rival_needs)
        most = -inf
        for number in range(1, KING + 1):
            if copies(hand, number) and fits(pile, number):
                most = max(
                    most, self.after_my(number, pile, hand, holdings, gone, needs, rival_needs)
                )
        if most > -inf:
            return most
        if after_go:
            return self._rival_turn(0, hand, holdings, gone, needs - GO_POINTS, rival_needs, False)
        return self._rival_turn(pile, hand, holdings, gone, needs, rival_needs, True)

    def _rival_turn(
        self,
        pile: i64,
        hand: i64,
        holdings: list[Holding],
        gone: i64,
        needs: i64,
        rival_needs: i64,
        after_go: bool,
    ) -> float:
        if needs <= 0 or not (pile or hand or holdings[0].hand - gone):
            return self._settled(holdings, needs, rival_needs)
        by_play: dict[int, list[Holding]] = {}
        for holding in holdings:
            played: int = usual_play(pile, holding.hand - gone, holding.whims)
            by_play.setdefault(played, []).append(holding)
        worth = 0.0
        for number, alike in by_play.items():
            if number:
                after = laid(pile, number)
                left, rest = rival_needs - pegs(after), 0 if count(after) == LIMIT else after
                worth += self._my_turn(rest, hand, alike, gone + one(number), needs, left, False)
            elif after_go:
                worth += self._my_turn(0, hand, alike, gone, needs, rival_needs - GO_POINTS, False)
            else:
                worth += self._my_turn(pile, hand, alike, gone, needs, rival_needs, True)
        return worth

    def _settled(self, holdings: list[Holding], needs: i64, rival_needs: i64) -> float:
        worth, lead = 0.0, float(rival_needs - needs)
        for holding in holdings:
            worth += holding.weight * (
                lead + MATCH_WORTH * self._chance(holding, needs, rival_needs)
            )
        return worth

    def _chance(self, holding: Holding, needs: i64, rival_needs: i64) -> float:
        if needs <= 0 or rival_needs <= 0 or self._board is None:
            return 1.0 if needs <= 0 else 0.0
        if self._deals:
            return self._board.chance(CRIB, needs - self._show, rival_needs - holding.show)
        return 1 - self._board.chance(CRIB, rival_needs - holding.show, needs - self._show)
