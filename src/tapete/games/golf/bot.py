"""How the bots play Golf: lower the grid's likely total, feed no rival, and close when ahead."""

from __future__ import annotations

from ...engine.cards import Card, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .grid import COLUMNS, PLACES, facing, value
from .hard import choose
from .model import PATIENT_LAPS
from .rules import DISCARD, DRAW, FLIP, OPEN, REPLACE, TAKE, WORDS, Phase
from .scoring import CLOSER_PENALTY, Options

Grid = list[Card | None]

LOW_CARD = 4  # What the easy bot is glad to keep.
LAST_TURN_GAIN = 2.0  # What a rival usually takes off in one turn.
CLOSING_STAKE = 3.0  # What ending the hole gains when well ahead, or loses when well behind.
CLEAR_LEAD = 3.0
FLIP_GAIN = 0.4  # A card that is seen can be paired or thrown out.


def easy(view: View, luck: FastChance) -> Move:
    """Keeps low cards and throws high ones, but misses pairs and never looks at the rivals."""
    if view.variables["phase"] is Phase.OPENING:
        return view.moves.at(luck.below(len(view.moves)))
    options, grid = Options(**view.options), list(view.zone("grid", view.seat))
    if view.variables["phase"] is Phase.STARTING:
        low = value(view.visible("discards").lowest(), options) <= LOW_CARD
        return TAKE.bare if low and luck.below(4) else DRAW.bare
    held = value(view.hand.lowest(), options)
    worse = [
        at
        for at, card in enumerate(grid)
        if card and value(card, options) > max(held, LOW_CARD) and not _pair(card, grid[facing(at)])
    ]
    if worse:
        return REPLACE.naming(WORDS[luck.pick(worse)])
    hidden = WORDS[luck.pick([at for at, card in enumerate(grid) if card is None])]
    keeps = held <= LOW_CARD or view.variables["phase"] is Phase.TAKEN
    return (REPLACE if keeps else FLIP).naming(hidden)


def normal(view: View, luck: FastChance) -> Move:
    if view.variables["phase"] is Phase.OPENING:
        first = luck.below(COLUMNS)  # Two columns give two ranks to pair.
        return OPEN.naming(*sorted([WORDS[first], WORDS[(first + 1) % COLUMNS]]))
    position = Position(view)
    if view.variables["phase"] is Phase.STARTING:
        return TAKE.bare if position.prefers(view.visible("discards").lowest()) else DRAW.bare
    return position.best_use(view.hand.lowest(), view.variables["phase"] is Phase.DRAWN)[1]


def hard(view: View, luck: FastChance, effort: float) -> Move:
    dragging = view.variables["turns_played"] >= PATIENT_LAPS * view.players
    if view.variables["phase"] is Phase.OPENING or dragging:
        return normal(view, luck)
    return choose(view, luck, effort)


def _pair(card: Card | None, other: Card | None) -> bool:
    return card is not None and other is not None and card.rank is other.rank


class Position:
    """The grids as the seat in turn sees them, and what each use of a card is worth."""

    def __init__(self, view: View) -> None:
        seat, closer = view.waiting[0], view.variables["closer"]
        self.options = Options(**view.options)
        self.grid: Grid = list(view.zone("grid", seat))
        self.hidden = [at for at, card in enumerate(self.grid) if card is None]
        self.last_turn = closer is not None

        unseen = view.memory.possible(f"grid:{seat}", self.hidden[0]).listed()
        self.mean = sum(value(card, self.options) for card in unseen) / len(unseen)
        self.unseen: dict[Rank, list[Card]] = {}
        for card in unseen:
            self.unseen.setdefault(card.rank, []).append(card)
        self.odds = {rank: len(cards) / len(unseen) for rank, cards in self.unseen.items()}

        seats = [(seat + steps) % view.players for steps in range(1, view.players)]
        rivals = [list(view.zone("grid", rival)) for rival in seats]
        self.next_grid = None if seats[0] == closer else rivals[0]
        self.rivalry = 1 / len(rivals)  # How much one rival's gain matters.
        self.lead = min(map(self.likely, rivals)) - LAST_TURN_GAIN - self.likely(self.grid)
        self.patient = view.variables["turns_played"] < PATIENT_LAPS * view.players
        self.gifts: dict[Rank, float] = {}

    def column(self, card: Card | None, other: Card | None) -> float:
        """What a column is likely to score."""
        if card is None:
            return 2 * self.mean if other is None else self.column(other, None)
        points = value(card, self.options)
        if other is None:
            return points + self.mean - 2 * points * self.odds.get(card.rank, 0)
        return 0 if _pair(card, other) else points + value(other, self.options)

    def likely(self, grid: Grid) -> float:
        return sum(self.column(grid[at], grid[facing(at)]) for at in range(COLUMNS))

    def saving(self, grid: Grid, at: int, card: Card) -> float:
        other = grid[facing(at)]
        return self.column(grid[at], other) - self.column(card, other)

    def gift(self, card: Card | None) -> float:
        """What it costs to leave a card for the next player, beyond what the stock gives them."""
        if card is None or self.next_grid is None:
            return 0.0
        if card.rank not in self.gifts:
            best = max(self.saving(self.next_grid, at, card) for at in range(PLACES))
            self.gifts[card.rank] = max(0.0, best - 2 * LAST_TURN_GAIN) * self.rivalry
        return self.gifts[card.rank]

    def closing(self, at: int, saving: float) -> float:
        """What turning up a place is worth, if that closes the hole."""
        if self.last_turn or self.hidden != [at]:
            return 0.0
        if not self.patient:
            return CLOSING_STAKE
        lead = self.lead + saving
        worth = CLOSING_STAKE * max(-1.0, min(1.0, lead / CLEAR_LEAD))
        if self.options.closer_penalty:
            worth -= CLOSER_PENALTY * max(0.0, min(1.0, 0.5 - lead / (3 * CLEAR_LEAD)))
        return worth

    def best_use(self, card: Card, may_discard: bool) -> tuple[float, Move]:
        uses: list[tuple[float, Move]] = []
        if may_discard:
            # The bare discard comes first, so that nothing is turned up without a reason.
            uses.append((-self.gift(card), DISCARD.bare))
            at = max(self.hidden, key=lambda at: self.grid[facing(at)] is None)
            learnt = 0.0 if self.last_turn or len(self.hidden) == 1 else FLIP_GAIN
            uses.append((learnt + self.closing(at, 0) - self.gift(card), FLIP.naming(WORDS[at])))
        for at, old in enumerate(self.grid):
            saving = self.saving(self.grid, at, card)
            worth = saving + self.closing(at, saving) - self.gift(old)
            uses.append((worth, REPLACE.naming(WORDS[at])))
        return max(uses, key=lambda use: use[0])

    def prefers(self, discard: Card) -> bool:
        """Whether the top discard is better than what the stock is likely to give."""
        drawing = sum(
            self.odds[rank] * self.best_use(cards[0], True)[0]
            for rank, cards in self.unseen.items()
        )
        return self.best_use(discard, False)[0] > drawing
