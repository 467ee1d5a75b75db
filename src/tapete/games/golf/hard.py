"""How `hard` plays Golf: it plays the hole out after each sensible move, and counts the match."""

from __future__ import annotations

from math import exp, inf, sqrt
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from ...search.trials import Trials
from .grid import PLACES
from .model import (
    FLIP,
    HIDDEN,
    REGULAR_WEIGHTS,
    THROW,
    WEIGHTS,
    Grid,
    Hole,
    Style,
    values_by_number,
)
from .rules import DISCARD, DRAW, REPLACE, TAKE, WORDS, Phase
from .rules import FLIP as FLIP_VERB
from .scoring import Options

PLAYOUTS: Final = 40_000
_USES_TRIED: Final = 6
_WORTH_TRYING: Final = 3.5  # In points, below the best by the rules of thumb.
_SPREAD_A_HOLE: Final = 6.0
_LAST_HOLE_SPREAD: Final = 1.0
_SURE: Final = 30.0  # In spreads.
_POINT_WORTH: Final = 0.004  # Of a match, so that points still count when the result is sure.


def choose(view: View, luck: FastChance, effort: float) -> Move:
    search, playouts = Search(view, luck), PLAYOUTS * effort
    if view.variables["phase"] is Phase.STARTING:
        takes = search.takes[search.best(len(search.takes), playouts)]
        return TAKE.bare if takes else DRAW.bare
    use = search.uses[search.best(len(search.uses), playouts)]
    if use == THROW:
        return DISCARD.bare
    return REPLACE.naming(WORDS[use]) if use < FLIP else FLIP_VERB.naming(WORDS[use - FLIP])


@final
class Search(Trials):
    """Its options are `takes` as a turn begins, and `uses` once it holds a card."""

    def __init__(self, view: View, luck: FastChance) -> None:
        options, seat = Options(**view.options), view.waiting[0]
        self._luck: Final = luck
        self._seat: Final = seat
        self._totals: Final = list(view.scores)
        holes_after = options.holes - view.rounds - 1
        self._spread: Final = _SPREAD_A_HOLE * sqrt(holes_after) or _LAST_HOLE_SPREAD
        self._seen: Final = [
            [card.number if card else HIDDEN for card in view.zone("grid", each)]
            for each in range(view.players)
        ]
        unseen = view.memory.possible(zone_id("grid", seat), self._seen[seat].index(HIDDEN))
        self._unseen: Final = [card.number for card in unseen]
        # Once the discards have been shuffled into the stock, its cards are known.
        in_stock = view.memory.certain("stock")
        known = len(in_stock) == len(view.zone("stock"))
        self._recycled: Final = [card.number for card in in_stock if known]
        values = values_by_number(options)
        mean = sum([values[card] for card in self._unseen]) / len(self._unseen)
        own, regular = Style(WEIGHTS, values, mean), Style(REGULAR_WEIGHTS, values, mean)
        styles = [own if each == seat else regular for each in range(view.players)]
        self._world: Final = Hole(options, [Grid(style) for style in styles])
        self._hole: Final = Hole(options, [Grid(style) for style in styles])
        self._copy_table(view)
        self._held: Final[int] = view.hand.lowest().number if view.hand else HIDDEN
        self.takes: Final = [] if view.hand else self._sensible_takes()
        drawn = view.variables["phase"] is Phase.DRAWN
        self.uses: Final = self._sensible_uses(drawn) if view.hand else []

    def _copy_table(self, view: View) -> None:
        world, closer, top = self._world, view.variables["closer"], view.visible("discards")
        world.turn, world.turns_played = self._seat, view.variables["turns_played"]
        world.closer = -1 if closer is None else closer
        world.top = top.lowest().number if top else 0
        world.buried = [card.number for card in view.memory.possible("discards")] or [world.top]
        self.next_world()
        world.look_round()

    def _sensible_takes(self) -> list[bool]:
        eagerness = self._world.eagerness_for_top()
        return (
            [eagerness > 0] if abs(eagerness) > _WORTH_TRYING else [eagerness > 0, eagerness <= 0]
        )

    def _sensible_uses(self, may_throw: bool) -> list[int]:
        """The habit first. Of places that look alike, one stands for all."""
        world, grid = self._world, self._world.grids[self._seat]
        places = {(grid.at(place), grid.facing(place)): place for place in range(PLACES)}
        uses = list(places.values())
        if may_throw:
            hidden = [place for place in uses if grid.at(place) == HIDDEN and world.closer < 0]
            uses = [THROW, *[FLIP + place for place in reversed(hidden)], *uses]
        worths = {use: world.worth(use, self._held) for use in uses}
        uses.sort(key=worths.__getitem__, reverse=True)
        # Whether to close is the hardest thing to judge by a rule, so both ways are always tried.
        slack = inf if grid.hidden == 1 and world.closer < 0 else _WORTH_TRYING
        return [use for use in uses[:_USES_TRIED] if worths[use] >= worths[uses[0]] - slack]

    def next_world(self) -> None:
        world, unseen = self._world, self._shuffled(self._unseen)
        for seat, grid in enumerate(world.grids):
            grid.lay_out(self._seen[seat], unseen)
        world.stock = self._shuffled(self._recycled) if self._recycled else unseen
        world.buried = self._shuffled(world.buried)

    def _shuffled(self, cards: list[int]) -> list[int]:
        cards = cards.copy()
        for last in range(len(cards) - 1, 0, -1):
            other = self._luck.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards

    def outcome(self, option: int) -> float:
        hole = self._hole
        hole.become(self._world)
        if self.takes:
            hole.look_round()
            hole.play_turn(self.takes[option])
        else:
            hole.use(self.uses[option], self._held)
        scores = hole.play_on()
        own, odds_against, lead = self._totals[self._seat] + scores[self._seat], 0.0, 0
        for seat, score in enumerate(scores):
            behind = own - self._totals[seat] - score
            odds_against += exp(min(behind / self._spread, _SURE))
            lead -= behind
        return 1 / odds_against + _POINT_WORTH * lead / (len(scores) - 1)
