"""How `hard` plays Gin Rummy: it tries each sensible move on hands that fit the rival's play."""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...mechanics.meld_masks import (
    bit_of,
    completing,
    highest,
    mask_of,
    pips_in,
    pips_of,
    unmelded,
)
from ...mechanics.melds import deadwood, deadwood_without
from ...search.trials import Trials
from .model import Table
from .reading import Reading
from .rules import DEAD_STOCK, DISCARD, DRAW, KNOCK, KNOCK_LIMIT, PASS, TAKE, Phase
from .scoring import Options, standing

PLAYOUTS: Final = 60_000
_STEPS_FOR_A_WORLD: Final = 10
_MOST_SETTLING_STEPS: Final = 600

_DISCARDS_TRIED: Final = 5
_URGE_WORTH_TRYING: Final = 6.0  # In pips, below the strongest.
_SAVING_WORTH_TRYING: Final = 4
_PATIENT_TAKES: Final = 10  # After so many running it draws, so that the hand moves on.

# The lead in a match varies by about this, squared, for each point that is still needed.
_VARIANCE_A_POINT: Final = 9.0
_LAST_HAND_POINTS: Final = 30
_BOX_WORTH: Final = 0.03  # Of a match. Each hand won also counts in the final score.


def choose(view: View, luck: FastChance, effort: float) -> Move:
    if len(view.moves) == 1:
        return view.moves.at(0)
    search = Search(view, luck)
    if view.variables["phase"] is Phase.DISCARDING:
        search.list_discards(view)
    else:
        search.list_draws(view)
    if len(search.moves) > 1:
        search.reading.wander(min(_MOST_SETTLING_STEPS, int(PLAYOUTS * effort)))
    return search.moves[search.best(len(search.moves), PLAYOUTS * effort)]


@final
class Search(Trials):
    """An option is one of `moves`, with the most deadwood that it means to knock with later."""

    def __init__(self, view: View, luck: FastChance) -> None:
        options, seat = Options(**view.options), view.waiting[0]
        points, _ = standing([row.entry for row in view.sheet], options)
        self.reading: Final = Reading(view, luck)
        self.moves: Final[list[Move]] = []
        self._most_to_knock: Final[list[int]] = []
        self._luck: Final = luck
        self._table: Final = Table(options)
        self._left: Final = len(view.zone("stock"))
        self._upcard: Final[i64] = mask_of(view.visible("discards"))
        self._deals: Final[bool] = seat == view.dealer
        self._needed: Final[int] = options.target_score - points[seat]
        self._rival_needs: Final[int] = options.target_score - points[1 - seat]

    def _add(self, move: Move, most_to_knock: int = KNOCK_LIMIT) -> None:
        self.moves.append(move)
        self._most_to_knock.append(most_to_knock)

    def list_draws(self, view: View) -> None:
        me, upcard = self.reading.me, self._upcard
        leave = PASS.bare if view.variables["phase"] is Phase.OFFERED else DRAW.bare
        loose = unmelded(me.hand)
        saving = pips_of(highest(loose)) - pips_of(upcard)
        makes_outs = completing(loose | upcard) & ~completing(loose) & ~me.hand
        useful = saving >= (0 if makes_outs else _SAVING_WORTH_TRYING)
        if view.variables["takes_running"] >= _PATIENT_TAKES:
            self._add(leave)
        elif me.wants(upcard, self._left):
            self._add(TAKE.bare)
            self._add(leave)
        else:
            self._add(leave)
            if useful or upcard & completing(me.hand):
                self._add(TAKE.bare)
        with_upcard = unmelded(me.hand | upcard)
        if len(self.moves) > 1 and pips_in(with_upcard ^ highest(with_upcard)) <= KNOCK_LIMIT:
            for move in self.moves.copy():
                self._add(move, most_to_knock=0)

    def list_discards(self, view: View) -> None:
        me, left = self.reading.me, deadwood_without(view.hand)
        cards = [card for card in view.hand if card is not view.variables["just_taken"]]
        least = min([left[card] for card in cards])
        cheapest = [card for card in cards if left[card] == least]
        if not least:
            self._add(KNOCK(cheapest[0]))
            return
        last_turn = self._left <= DEAD_STOCK
        knocks = [KNOCK(card) for card in cheapest] if least <= KNOCK_LIMIT else []
        if knocks and me.knocks_with(least, self._left):
            self._add(knocks.pop(0))
        for card in self._sensible_discards(cards, left, deadwood(view.hand)):
            self._add(DISCARD(card))
            if last_turn:
                break
            if left[card] <= KNOCK_LIMIT:
                self._add(DISCARD(card), most_to_knock=0)
        for knock in knocks:
            self._add(knock)

    def _sensible_discards(self, cards: list[Card], left: dict[Card, int], now: int) -> list[Card]:
        """From the least missed. Breaking a meld costs the deadwood that it adds."""
        me, urges = self.reading.me, {}
        costs = {card: left[card] + pips_of(bit_of(card)) - now for card in cards}
        for card in cards:
            bit = bit_of(card)
            loose = unmelded(me.hand ^ bit) | bit
            urges[card] = me.urge_to_throw(bit, loose, self.reading.rival) - float(costs[card])
        ranked = sorted(cards, key=urges.__getitem__, reverse=True)[:_DISCARDS_TRIED]
        return [card for card in ranked if urges[card] >= urges[ranked[0]] - _URGE_WORTH_TRYING]

    def next_world(self) -> None:
        self.reading.wander(_STEPS_FOR_A_WORLD)
        stock = self.reading.stock
        for last in range(len(stock) - 1, 0, -1):
            other = self._luck.below(last + 1)
            stock[last], stock[other] = stock[other], stock[last]

    def outcome(self, option: int) -> float:
        table = self._table
        table.set_up(self.reading.me, self.reading.rival, self.reading.stock, self._left)
        table.me.most_to_knock = self._most_to_knock[option]
        points = self._points_after(self.moves[option])
        box = 0.0 if points == 0 else _BOX_WORTH if points > 0 else -_BOX_WORTH
        if points > 0:
            return box + chance_of_match(self._needed - points, self._rival_needs)
        return box + chance_of_match(self._needed, self._rival_needs + points)

    def _points_after(self, move: Move) -> int:
        table = self._table
        if move.size:
            card = bit_of(move.card)
            table.me.throw(card)
            return table.knock(table.me) if move.uses(KNOCK) else table.play_on(table.rival, card)
        if move is TAKE.bare:
            return table.play_on(table.me, self._upcard, must_take=True)
        if move is PASS.bare and self._deals:
            return table.play_on(table.rival, 0)
        if move is PASS.bare and table.rival.wants(self._upcard, self._left):
            return table.play_on(table.rival, self._upcard)
        return table.play_on(table.me, 0)


def chance_of_match(needed: int, rival_needs: int) -> float:
    if needed <= 0 or rival_needs <= 0:
        return 1.0 if needed <= 0 else 0.0
    spread = sqrt(_VARIANCE_A_POINT * (needed + rival_needs + _LAST_HAND_POINTS))
    return 1 / (1 + exp((needed - rival_needs) / spread))
