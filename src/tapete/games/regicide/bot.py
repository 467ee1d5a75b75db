"""How the bots play Regicide: they weigh what a play gains against the cards that it costs."""

from __future__ import annotations

from typing import cast

from ...engine.cards import CLUBS, DIAMONDS, JOKER, NO_CARDS, SPADES, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...search.contest import best_move
from ...search.worlds import Worlds
from .combat import HAND_SIZE_FOR, Blow, every_play, total, value
from .playbook import RegicidePlaybook
from .rules import DISCARD, JESTER, NEXT, PLAY, VOLUNTEER, YIELD, Phase, Regicide
from .scoring import ENEMIES
from .weights import ALONE, TOGETHER

PLAYOUTS = 4000
FEWEST_PLAYOUTS = 100  # For each move tried. Fewer mislead more than they help.

# Weights, in points of card value.
FATAL = 1000.0
ANY_CARD = 2.0
A_DIAMOND = 2.0
LAST_DIAMOND = 8.0
A_JESTER = 14.0
A_DRAW = 7.0
A_HEAL = 3.0
DAMAGE = 1.2
SHIELD = 0.8
KILL = 5.0
RECRUIT = 0.8
EXHAUSTION = 15.0
AVERAGE_CARD = 5
FULL_TAVERN = 20


def easy(view: View, luck: FastChance) -> Move | None:
    """Hits as hard as it can survive, with no thought for the powers or for later."""
    fight = Fight(view)
    if view.variables["phase"] is Phase.NAMING:
        return NEXT.naming(str(luck.below(view.players))) if view.seat in view.waiting else None
    if view.variables["phase"] is Phase.SUFFERING:
        return fight.pay()
    if not fight.hand:
        return view.moves.at(0)
    return PLAY(
        max(every_play(fight.hand), key=lambda cards: (fight.survives(cards), total(cards)))
    )


def normal(view: View, luck: FastChance) -> Move | None:
    fight = Fight(view)
    if view.variables["phase"] is Phase.NAMING:
        if view.seat in view.waiting:
            return NEXT.naming(str(fight.best_placed()))
        return VOLUNTEER.bare if fight.wants_the_turn() else None
    if view.variables["phase"] is Phase.SUFFERING:
        return fight.pay()
    merits = {PLAY(cards): fight.merit(cards) for cards in every_play(fight.hand)}
    if YIELD.bare in view.moves:
        merits[YIELD.bare] = fight.merit(NO_CARDS)
    if view.zone("aside"):
        merits[JESTER.bare] = fight.merit_of_new_hand() - A_JESTER
    return max(merits, key=merits.__getitem__)


def hard(view: View, luck: FastChance, effort: float) -> Move | None:
    """Plays its likeliest moves out to the end. After a jester, it heeds those who volunteer."""
    if view.variables["phase"] is Phase.NAMING:
        return normal(view, luck)
    playbook = RegicidePlaybook(ALONE if view.players == 1 else TOGETHER)
    moves = playbook.candidates(cast(Regicide, Worlds(view, playbook, luck).draw()))
    tried = max(1, int(PLAYOUTS * effort / FEWEST_PLAYOUTS))
    return best_move(view, playbook, list(dict.fromkeys(moves))[:tried], PLAYOUTS * effort, luck)


class Fight:
    """The present enemy, as one seat sees it."""

    def __init__(self, view: View) -> None:
        self.view, self.hand = view, view.hand
        self.seat: Seat = view.seat or 0
        self.health: int = view.variables["health"]
        self.immune = view.variables["immune"]
        self.attack = total(view.visible("enemy"))
        self.threat: int = max(0, self.attack - view.variables["shield"])
        self.tavern, self.discards = len(view.zone("stock")), len(view.zone("discards"))
        self.sizes = [len(view.zone("hand", seat)) for seat in range(view.players)]
        self.limit = HAND_SIZE_FOR[view.players]
        self.strict: bool = view.options["strict_empty_tavern"]
        self.worths = {card: self._worth(card) for card in self.hand}

    def _worth(self, card: Card) -> float:
        """Diamonds are the only way to draw, so the last one is precious."""
        if card is JOKER:
            return A_JESTER if self.view.players == 1 else ANY_CARD
        if card.suit is not DIAMONDS:
            return value(card) + ANY_CARD
        last = len(self.hand.of(DIAMONDS)) == 1
        return value(card) + ANY_CARD + (LAST_DIAMOND if last else A_DIAMOND)

    def survives(self, cards: Cards) -> bool:
        blow = Blow(cards, self.immune)
        paid = total(self.hand - cards) >= self.threat - blow.shields
        return paid or JOKER in cards or blow.damage >= self.health

    def pay(self) -> Move:
        if total(self.hand) < self.threat:
            return self.view.moves.at(0)  # A jester from aside.
        return DISCARD(Cards.collect(list(self._cheapest(self.hand, self.threat)[1])))

    def _cheapest(self, hand: Cards, damage: int) -> tuple[float, tuple[Card, ...]]:
        """The cards least missed that are worth `damage`, with how much they will be missed."""
        best: dict[int, tuple[float, tuple[Card, ...]]] = {0: (0.0, ())}
        for card in hand:
            points, worth = value(card), self.worths[card]
            for paid, (cost, cards) in list(best.items()):
                reached = min(paid + points, damage)
                if reached not in best or cost + worth < best[reached][0]:
                    best[reached] = (cost + worth, (*cards, card))
        return best[damage]

    def cards_moved(self, cards: Cards) -> tuple[int, int, int]:
        """How many cards a play heals, how many draws it is owed, and how many it gets."""
        blow = Blow(cards, self.immune)
        healed = min(blow.heals, self.discards)
        owed = min(blow.draws, self.limit * len(self.sizes) - sum(self.sizes) + len(cards))
        return healed, owed, min(owed, self.tavern + healed)

    def merit(self, cards: Cards) -> float:
        if JOKER in cards:
            return self._merit_of_jester()
        blow, rest = Blow(cards, self.immune), self.hand - cards
        healed, owed, drawn = self.cards_moved(cards)
        if self.strict and drawn < owed:
            return -2 * FATAL
        merit = A_DRAW * drawn + DAMAGE * min(blow.damage, self.health)
        merit += A_HEAL * min(healed, max(0, FULL_TAVERN - self.tavern))
        merit -= sum(self.worths[card] for card in cards)
        own_draws = min(self.limit - len(rest), -(-drawn // len(self.sizes)))
        if blow.damage >= self.health:
            if self.view.variables["beaten"] == ENEMIES - 1:
                return FATAL
            merit += KILL + (RECRUIT * self.attack if blow.damage == self.health else 0)
            return merit - self._exhaustion(rest, own_draws)
        threat = max(0, self.threat - blow.shields)
        merit += SHIELD * (self.threat - threat) * min(2, (self.health - blow.damage) / 10)
        short = threat - total(rest)
        if short > 0:  # Only the draw can save it.
            odds = min(1, own_draws * AVERAGE_CARD / (2.5 * short))
            return merit - threat - FATAL * (1 - odds) - EXHAUSTION
        cost, paid = self._cheapest(rest, threat)
        return merit - cost - self._exhaustion(rest - Cards.collect(list(paid)), own_draws)

    def _exhaustion(self, kept: Cards, draws: int) -> float:
        """The danger of meeting the next turn with too little in hand."""
        if kept.of(DIAMONDS) or (JOKER in kept and self.view.players == 1):
            return 0
        return EXHAUSTION * max(0, 1 - (total(kept) + AVERAGE_CARD * draws) / (1.5 * self.attack))

    def _merit_of_jester(self) -> float:
        if self.view.players == 1:
            return self.merit_of_new_hand()
        if self.immune is SPADES:
            return 2.0 + min(self.threat, self.view.variables["spades_played"])
        return 4.0 if self.immune in (DIAMONDS, CLUBS) else -8.0

    def merit_of_new_hand(self) -> float:
        """It is kept for a hand that is nearly spent, and has no diamond to refill it."""
        if self.strict and self.tavern < self.limit:
            return -FATAL
        refills = self.hand.of(DIAMONDS) and self.immune is not DIAMONDS
        return -FATAL / 4 if refills or total(self.hand) > 2 * self.threat else -EXHAUSTION

    def wants_the_turn(self) -> bool:
        blows = [Blow(cards, None) for cards in every_play(self.hand)]
        hungry = sum(self.sizes) <= len(self.sizes) * (self.limit - 2)
        return any(blow.damage >= self.health or (hungry and blow.draws > 4) for blow in blows)

    def best_placed(self) -> Seat:
        """Whoever asked for the turn, or else has the most cards."""
        keen = [*self.view.variables["volunteers"], *[self.seat] * self.wants_the_turn()]
        return max(keen or range(self.view.players), key=self.sizes.__getitem__)
