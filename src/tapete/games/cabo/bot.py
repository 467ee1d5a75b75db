"""How the bots play Cabo: by what they remember, and by the average of what they have not seen."""

from __future__ import annotations

from statistics import NormalDist, fmean

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.events import Moved
from ...engine.memory import Memory
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...mechanics.recall import Retention, recalled
from .faces import Power, power_of, value
from .hard import choose
from .rules import CABO, DISCARD, DONE, DRAW, LOOK, PEEK, POWER, REPLACE, SPY, TAKE, TRADE, Phase
from .slots import Slot, word_for

# People go over their own cards in their heads, so those last far longer than the rest.
EASY_RETAINS = Retention(own=range(6, 40), others=range(1, 5))
NORMAL_RETAINS = Retention(own=range(20, 100), others=range(3, 16))

AVERAGE_CARD = 6
KEPT_CARD = 3.5  # What a card is likely to be worth if a rival saw it and kept it.
CARD_VARIANCE = 12
KNOWING_A_CARD = 1.5  # In points, as are the next two.
SPYING_A_CARD = 0.3
FUTURE_MATCH = 0.4  # For each point of a card that pairs with one in the row.
LAST_TURN_GAIN = 0.2  # The share of their sum that rivals shed after a call.
CONFIDENCE_TO_CALL = 0.75
IMPATIENCE = 0.02  # The confidence no longer asked for, with each lap.


def easy(view: View, luck: FastChance) -> Move:
    """Keeps low cards, but is forgetful, never matches or trades, and ignores the rivals."""
    phase = view.variables["phase"]
    if phase is Phase.LOOKING:
        return view.moves.at(0)
    known = recalled(view, EASY_RETAINS).known(zone_id("row", view.seat))
    guesses = [value(card) if card else AVERAGE_CARD for card in known]
    worst = max(guesses)
    if phase is Phase.STARTING:
        laps = view.variables["turns_played"] // view.players
        if laps and CABO.bare in view.moves and sum(guesses) <= 6 + laps:
            return CABO.bare
        return TAKE.bare if value(view.visible("discards")[0]) < min(worst, 4) else DRAW.bare
    if phase in (Phase.DRAWN, Phase.TAKEN):
        if phase is Phase.TAKEN or value(view.hand[0]) < worst:
            return REPLACE.naming(str(guesses.index(worst) + 1))
        return POWER.bare if None in known and _power(view) is Power.PEEK else DISCARD.bare
    if None in known and view.moves.using(PEEK):
        return PEEK.naming(str(known.index(None) + 1))
    return DONE.bare


def normal(view: View, luck: FastChance) -> Move:
    if view.variables["phase"] is Phase.LOOKING:
        return LOOK.naming("1", "2") if view.moves.using(LOOK) else DONE.bare
    return _by_rule_of_thumb(view, recalled(view, NORMAL_RETAINS))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    """Forgets nothing, reads the rivals' choices, and plays the round out."""
    if len(view.moves) == 1:
        return view.moves.at(0)
    if view.variables["phase"] is Phase.LOOKING:
        return normal(view, luck)
    return choose(view, _by_rule_of_thumb(view, view.memory), luck, effort)


def _by_rule_of_thumb(view: View, memory: Memory) -> Move:
    phase, position = view.variables["phase"], _Position(view, memory)
    if phase is Phase.STARTING:
        return position.start()
    if phase is Phase.TAKEN:
        return position.best_replacement(view.hand[0])[1]
    if phase is Phase.DRAWN:
        gain, replacement = position.best_replacement(view.hand[0])
        power = _power(view) if POWER.bare in view.moves else None
        power_gain = 0 if power is None else position.best_use(power)[0]
        if gain > max(power_gain, 0):
            return replacement
        return POWER.bare if power_gain > 0 else DISCARD.bare
    power = power_of(view.visible("discards")[0], view.options["red_king_has_power"])
    if phase is Phase.AIMING and power is not None:
        gain, move = position.best_use(power)
    elif power is Power.SPY_AND_TRADE:
        gain, move = position.trade_for(view.variables["touched"][0])
    else:
        return DONE.bare
    return move if gain > 0 else DONE.bare


def _power(view: View) -> Power | None:
    return power_of(view.hand[0], view.options["red_king_has_power"])


def _was_kept(view: View, slot: Slot) -> bool:
    """Whether somebody drew the card in `slot` and chose to keep it. It follows the card back."""
    zone, at = zone_id("row", slot.seat), slot.at
    for event in reversed(view.history):
        if not isinstance(event, Moved):
            continue
        if event.target == zone and event.to == at:
            if not event.source.startswith("row"):
                return event.source.startswith("hand")
            zone, at = event.source, event.at
        elif event.target == zone and event.to < at:
            at -= 1
        elif event.source == zone and event.at <= at:
            at += 1
    return False


class _Position:
    """Gains are in points taken off the bot's own row."""

    def __init__(self, view: View, memory: Memory) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.memory = memory
        self.caller: Seat | None = view.variables["caller"]
        self.last_turn = self.caller is not None
        self.known = {
            Slot(seat, at): card
            for seat in range(view.players)
            for at, card in enumerate(self.memory.known(zone_id("row", seat)))
        }
        self.own = self._row(self.seat)
        self.worth = {slot: self._estimate(slot) for slot in self.known}
        self.rivals = [seat for seat in range(view.players) if seat != self.seat]

    def _row(self, seat: Seat) -> list[Slot]:
        return [slot for slot in self.known if slot.seat == seat]

    def _estimate(self, slot: Slot) -> float:
        card = self.known[slot]
        if card is not None:
            return value(card)
        average = fmean(map(value, self.memory.possible(zone_id("row", slot.seat), slot.at)))
        return min(average, KEPT_CARD) if _was_kept(self.view, slot) else average

    def _words(self, *slots: Slot) -> list[str]:
        return [word_for(slot, self.seat) for slot in slots]

    def start(self) -> Move:
        laps = self.view.variables["turns_played"] // self.view.players
        confidence = max(CONFIDENCE_TO_CALL - IMPATIENCE * laps, 0.35)
        if not self.last_turn and self._chance_of_being_lowest() >= confidence:
            return CABO.bare
        stock = self.memory.possible("stock") or self.memory.possible("discards")
        drawing = fmean(max(self.best_replacement(card)[0], 0) for card in stock)
        taking = self.best_replacement(self.view.visible("discards")[0])[0]
        return TAKE.bare if taking > drawing else DRAW.bare

    def _chance_of_being_lowest(self) -> float:
        if any(self.known[slot] is None for slot in self.own) and self._sum(self.seat) > 10:
            return 0
        chance = 1.0
        for rival in self.rivals:
            unknown = sum(self.known[slot] is None for slot in self.own + self._row(rival))
            lead = self._sum(rival) * (1 - LAST_TURN_GAIN) - self._sum(self.seat)
            chance *= NormalDist(0, (2 + CARD_VARIANCE * unknown) ** 0.5).cdf(lead)
        return chance

    def _sum(self, seat: Seat) -> float:
        return sum(self.worth[slot] for slot in self._row(seat))

    def best_replacement(self, card: Card) -> tuple[float, Move]:
        group = max(map(self._equals, self.own), key=lambda slots: self._gain(card, slots))
        return self._gain(card, group), REPLACE.naming(*self._words(*group))

    def _equals(self, slot: Slot) -> list[Slot]:
        """`slot`, and those known to match it. A red king does not go out with a black one."""
        if self.known[slot] is None or self.worth[slot] <= 0:
            return [slot]
        return [s for s in self.own if self.known[s] and self.worth[s] == self.worth[slot]]

    def _gain(self, card: Card, replaced: list[Slot]) -> float:
        gain = sum(self.worth[slot] for slot in replaced) - value(card)
        if self.last_turn:
            return gain
        if self.known[replaced[0]] is None:
            gain += KNOWING_A_CARD
        kept = [self.worth[slot] for slot in self.own if slot not in replaced and self.known[slot]]
        return gain + FUTURE_MATCH * value(card) if gain > 0 and value(card) in kept else gain

    def best_use(self, power: Power) -> tuple[float, Move]:
        """The caller's row is locked, and on a last turn it is too late to learn anything."""
        targets = [slot for slot in self.known if slot.seat not in (self.seat, self.caller)]
        if power in (Power.PEEK, Power.SPY):
            slots = self.own if power is Power.PEEK else targets
            unseen = [slot for slot in slots if self.known[slot] is None]
            if self.last_turn or not unseen:
                return 0, DONE.bare
            if power is Power.PEEK:
                return KNOWING_A_CARD, PEEK.naming(*self._words(unseen[0]))
            return SPYING_A_CARD, SPY.naming(*self._words(min(unseen, key=self._promise)))
        target = min(targets, key=self._promise)
        gain, trade = self.trade_for(target)
        if power is Power.TRADE:
            return gain, trade
        return max(gain, SPYING_A_CARD), SPY.naming(*self._words(target))

    def _promise(self, slot: Slot) -> tuple[float, float]:
        """The lowest card first, and between equals, that of the rival who is doing best."""
        return self.worth[slot], self._sum(slot.seat)

    def trade_for(self, target: Slot) -> tuple[float, Move]:
        worst = max(self.own, key=self.worth.__getitem__)
        gain = self.worth[worst] - self.worth[target]
        if not self.last_turn:
            gain += KNOWING_A_CARD * ((self.known[worst] is None) - (self.known[target] is None))
        return gain, TRADE.naming(*self._words(worst, target))
