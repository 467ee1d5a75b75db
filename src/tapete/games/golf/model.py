"""A quick model of a hole of Golf, played by rules of thumb. A card is its `Card.number`."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import DECK_WITH_JOKERS
from .grid import COLUMNS, PLACES, value
from .scoring import CLOSER_PENALTY, Options

# In points. `scripts/tune.py` tunes them. A weight `_1` to `_3` is for when the rival
# nearest to closing has so many cards face down, or more.
WEIGHTS: Final = {
    "mended_1": 0.03,  # The share of a high card that later turns will take off,
    "mended_2": 0.33,
    "mended_3": 0.59,
    "hidden_1": 0.58,  # and what they will take off a card that is face down.
    "hidden_2": 1.31,
    "hidden_3": 2.26,
    "pairing": 0.47,  # The share of a card saved by the hope of a pair, beside a face-down one.
    "flip": 2.61,
    "flip_last_but_one": 1.46,
    "gift": 0.52,  # For each point of a pair that a discard gives the next player.
    "gift_low": 0.35,  # For each point that a discard is below a middling card.
    "close": -0.43,
    "close_lead": 0.18,
    "take": 0.85,  # What the top discard must save,
    "take_worst": 0.53,  # and more for each point of the worst card, which a draw may mend.
}
# How a regular player goes about it: each card at its face value, and the grid turned up briskly.
REGULAR_WEIGHTS: Final = dict.fromkeys(WEIGHTS, 0.0) | {
    "pairing": 0.13,
    "flip": 0.4,
    "flip_last_but_one": 0.4,
    "gift": 0.2,
    "close": -1.0,
    "close_lead": 1.0,
    "take": 0.6,
    "take_worst": 0.25,
}

HIDDEN: Final = 14
# A use of a card is a place to put it, `FLIP` plus a place to turn up, or `THROW`.
FLIP: Final = 6
THROW: Final = 12
PATIENT_LAPS: Final = 12  # After these, close whatever the rivals hold.

_URGENCIES: Final = 4
_KING: Final = 13
_LOW_CARD: Final = 2
_MIDDLING_CARD: Final = 4.0
_PAIR_ODDS: Final = 0.065
_CLEAR_LEAD: Final = 4.0
_LAST_TURN_GAIN: Final = 2.0


def values_by_number(options: Options) -> list[int]:
    values = {card.number: value(card, options) for card in DECK_WITH_JOKERS}
    return [values[number] for number in range(HIDDEN)]


@final
class Style:
    """`columns` has what a column will score in the end, by urgency and then by its two cards."""

    def __init__(self, weights: dict[str, float], values: list[int], mean: float) -> None:
        self.flip: Final = weights["flip"]
        self.flip_last_but_one: Final = weights["flip_last_but_one"]
        self.gift: Final = weights["gift"]
        self.gift_low: Final = weights["gift_low"]
        self.close: Final = weights["close"]
        self.close_lead: Final = weights["close_lead"]
        self.take: Final = weights["take"]
        self.take_worst: Final = weights["take_worst"]
        self.columns: Final = [_columns(values, mean, 0.0, 2 * _PAIR_ODDS)]
        for urgency in range(1, _URGENCIES):
            hidden, mended = mean - weights[f"hidden_{urgency}"], weights[f"mended_{urgency}"]
            self.columns.append(_columns(values, hidden, mended, weights["pairing"]))


def _columns(values: list[int], hidden: float, mended: float, pairing: float) -> list[float]:
    costs = [points - mended * max(0, points - _LOW_CARD) for points in values]
    beside_hidden = [cost * (1 - pairing) + hidden for cost in costs]
    columns: list[float] = []
    for card, cost in enumerate(costs):
        columns += [cost + other for other in costs]
        columns[-HIDDEN + card] = 0.0
        columns.append(beside_hidden[card])
    return [*columns, *beside_hidden, 2 * hidden]


@final
class Grid:
    """`cards` and `seen` have four bits for each place. `seen` has `HIDDEN` for one face down."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.cards: i64 = 0
        self.seen: i64 = 0
        self.hidden: i64 = 0

    def lay_out(self, seen: list[int], unseen: list[int]) -> None:
        """The face-down cards are taken from `unseen`."""
        self.cards = self.seen = self.hidden = 0
        for at, card in enumerate(seen):
            self.seen |= card << 4 * at
            self.cards |= (unseen.pop() if card == HIDDEN else card) << 4 * at
            self.hidden += 1 if card == HIDDEN else 0

    def become(self, other: Grid) -> None:
        self.style, self.hidden = other.style, other.hidden
        self.cards, self.seen = other.cards, other.seen

    def at(self, place: i64) -> i64:
        return self.seen >> 4 * place & 15

    def facing(self, place: i64) -> i64:
        return self.at(place + COLUMNS if place < COLUMNS else place - COLUMNS)

    def under(self, place: i64) -> i64:
        return self.cards >> 4 * place & 15

    def put(self, place: i64, card: i64) -> None:
        self.hidden -= 1 if self.at(place) == HIDDEN else 0
        self.seen ^= (self.at(place) ^ card) << 4 * place
        self.cards ^= (self.under(place) ^ card) << 4 * place

    def likely(self) -> float:
        columns, total = self.style.columns[0], 0.0
        for place in range(COLUMNS):
            total += _column(columns, self.at(place), self.facing(place))
        return total

    def points(self, values: list[int]) -> int:
        total = 0
        for place in range(COLUMNS):
            top, bottom = self.under(place), self.under(place + COLUMNS)
            total += 0 if top == bottom else values[top] + values[bottom]
        return total


def _column(columns: list[float], card: i64, other: i64) -> float:
    return columns[card * (HIDDEN + 1) + other]


@final
class Hole:
    """Each turn has its own card of `stock`, so that taking a discard changes no later luck."""

    def __init__(self, options: Options, grids: list[Grid]) -> None:
        self.values: Final = values_by_number(options)
        self.grids: Final = grids
        self._penalty: Final = CLOSER_PENALTY if options.closer_penalty else 0
        self.stock: list[int] = []
        self.buried: list[int] = []  # The discards, which come round again after the stock.
        self.top: i64 = 0
        self.turn: i64 = 0
        self.turns_played: i64 = 0
        self.closer: i64 = -1
        self.drawn: i64 = 0
        self._columns: list[float] = []
        self._lead = 0.0

    def become(self, other: Hole) -> None:
        for seat, grid in enumerate(self.grids):
            grid.become(other.grids[seat])
        self.stock, self.buried, self.top, self.drawn = other.stock, other.buried, other.top, 0
        self.turn, self.turns_played, self.closer = other.turn, other.turns_played, other.closer

    def play_on(self) -> list[int]:
        """From the start of a turn to each seat's score."""
        while self.turn != self.closer and self.turns_played < 2 * PATIENT_LAPS * len(self.grids):
            self.look_round()
            self.play_turn(self.wants_top())
        scores = [grid.points(self.values) for grid in self.grids]
        if self._penalty and self.closer >= 0:
            own = scores[self.closer]
            if own > min(scores) or scores.count(own) > 1:
                scores[self.closer] += self._penalty
        return scores

    def look_round(self) -> None:
        """Take in how near the end is, and who leads, before weighing a turn."""
        own = self.grids[self.turn]
        urgency: i64 = _URGENCIES - 1
        rivals = 0.0
        for grid in self.grids:
            if grid is not own:
                urgency = grid.hidden if grid.hidden < urgency else urgency
                rivals += grid.likely() if own.hidden == 1 else 0.0
        self._columns = own.style.columns[urgency]
        if own.hidden == 1:
            self._lead = rivals / (len(self.grids) - 1) - _LAST_TURN_GAIN - own.likely()

    def wants_top(self) -> bool:
        return self.eagerness_for_top() > 0

    def eagerness_for_top(self) -> float:
        grid, worst = self.grids[self.turn], 0.0
        for place in range(PLACES):
            if grid.at(place) != grid.facing(place) or grid.at(place) == HIDDEN:
                worst = max(worst, self._saving(grid, place, _KING))
        best = self.worth(self.best_use(self.top, False), self.top)
        return best - grid.style.take - grid.style.take_worst * worst

    def play_turn(self, takes: bool) -> None:
        card = self.top if takes else self._draw()
        self.use(self.best_use(card, not takes), card)

    def _draw(self) -> i64:
        self.drawn += 1
        cards = self.stock if self.drawn <= len(self.stock) or not self.buried else self.buried
        return cards[self.turns_played % len(cards)]

    def best_use(self, card: i64, may_throw: bool) -> i64:
        grid = self.grids[self.turn]
        best: i64 = THROW if may_throw else 0
        flip: i64 = -1
        most = self.worth(best, card)
        for place in range(PLACES):
            worth = self.worth(place, card)
            if worth > most:
                best, most = place, worth
            if grid.at(place) == HIDDEN and (flip < 0 or grid.facing(place) == HIDDEN):
                flip = place
        return FLIP + flip if may_throw and self.worth(FLIP + flip, card) > most else best

    def worth(self, use: i64, card: i64) -> float:
        grid = self.grids[self.turn]
        if use < FLIP:
            saving, old = self._saving(grid, use, card), grid.at(use)
            return saving + (self._closing(grid, saving) if old == HIDDEN else -self._gift(old))
        if use == THROW or self.closer >= 0:
            return -self._gift(card)
        learnt = grid.style.flip if grid.hidden > 2 else grid.style.flip_last_but_one
        return (learnt if grid.hidden > 1 else self._closing(grid, 0.0)) - self._gift(card)

    def _saving(self, grid: Grid, place: i64, card: i64) -> float:
        other = grid.facing(place)
        return _column(self._columns, grid.at(place), other) - _column(self._columns, card, other)

    def _closing(self, grid: Grid, saving: float) -> float:
        if grid.hidden > 1 or self.closer >= 0:
            return 0.0
        if self.turns_played >= PATIENT_LAPS * len(self.grids):
            return _CLEAR_LEAD
        lead = self._lead + saving - self._penalty / 2
        return grid.style.close + grid.style.close_lead * max(-_CLEAR_LEAD, min(_CLEAR_LEAD, lead))

    def _gift(self, card: i64) -> float:
        after = self._after(self.turn)
        if after == self.closer:
            return 0.0
        style, grid, points = self.grids[self.turn].style, self.grids[after], self.values[card]
        if points < _MIDDLING_CARD:
            return style.gift_low * (_MIDDLING_CARD - points)
        for place in range(PLACES):
            if grid.at(place) == card and grid.facing(place) != card:
                return style.gift * points
        return 0.0

    def use(self, use: i64, card: i64) -> None:
        grid = self.grids[self.turn]
        self.top = grid.under(use) if use < FLIP else card
        if use < FLIP:
            grid.put(use, card)
        elif use < THROW:
            grid.put(use - FLIP, grid.under(use - FLIP))
        if self.closer < 0 and not grid.hidden:
            self.closer = self.turn
        self.turn = self._after(self.turn)
        self.turns_played += 1

    def _after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < len(self.grids) else 0
