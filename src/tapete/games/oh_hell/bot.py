"""How the bots play Oh Hell: each bid and card is the one that is likeliest to score."""

from __future__ import annotations

from collections.abc import Iterable

from ...engine.cards import JOKER, Card, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...mechanics.outlook import Outlook
from ...mechanics.trick_game import PLAY
from ...mechanics.trumps import with_trumps
from ...search.tricks.contest import best_move
from ...search.tricks.worlds import Imagination
from .quick import QuickOhHell
from .rules import Phase
from .scoring import points

# How much of the gap between the tricks expected and those needed good play can close.
STEERING = 0.3
# Rivals who have made their bids duck, so cards take more tricks than their odds say.
BOLDNESS = 1.15


def easy(view: View, luck: FastChance) -> Move:
    """Bids its wizards, aces and high trumps, and plays high until it has them."""
    outlook, seat = Outlook(view, with_trumps(view.variables["trumps"])), view.seat or 0
    if view.variables["phase"] is Phase.BIDDING:
        sure = [c for c in view.hand if c.rank >= (Rank.NINE if outlook.is_trump(c) else Rank.ACE)]
        return min(view.moves, key=lambda move: abs(int(move.words[0]) - len(sure)))
    wants_it = view.variables["tricks_won"][seat] < view.variables["bids"][seat]
    return PLAY(outlook.casually(wants_it, luck))


def normal(view: View, luck: FastChance) -> Move:
    outlook = Outlook(view, with_trumps(view.variables["trumps"]))
    if view.variables["phase"] is Phase.BIDDING:
        return _bid(view, outlook)
    return PLAY(_card(view, outlook))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    if len(view.moves) == 1:
        return view.moves.at(0)
    return best_move(Imagination(view, QuickOhHell), list(view.moves)[::-1], effort, luck)


def _spread(chances: Iterable[float]) -> list[float]:
    """The chance of taking 0, 1, 2... tricks, with cards that each take one by these chances."""
    spread = [1.0]
    for chance in chances:
        spread = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip([*spread, 0], [0, *spread], strict=True)
        ]
    return spread


def _expected_points(spread: list[float], bid: int, won: int, soft: bool) -> float:
    return sum(chance * points(bid, won + more, soft) for more, chance in enumerate(spread))


def _bid(view: View, outlook: Outlook) -> Move:
    size, soft = len(view.hand), view.options["soft_scoring"]
    heard = [bid for bid in view.variables["bids"] if bid is not None]
    # Those who bid more than their share hold the good cards.
    boldness = BOLDNESS + 0.5 * (len(heard) / view.players - sum(heard) / size)
    chances = [outlook.promise(card) for card in view.hand]
    if size == 1 and not heard:
        chances = [_chance_as_only_lead(outlook, view.hand[0])]
    spread = _spread(chance ** (1 / max(boldness, 0.3)) for chance in chances)
    return max(view.moves, key=lambda move: _expected_points(spread, int(move.words[0]), 0, soft))


def _chance_as_only_lead(outlook: Outlook, card: Card) -> float:
    chance = 1.0
    for rival in outlook.rivals:
        chance *= rival.lacks(outlook.ranking.beating(card))
    return chance


def _card(view: View, outlook: Outlook) -> Card:
    seat = view.seat or 0
    bid: int = view.variables["bids"][seat]
    won: int = view.variables["tricks_won"][seat]
    soft = view.options["soft_scoring"]
    if won > bid and soft:
        return outlook.to_win()  # More tricks cost nothing now, and spoil the others' bids.
    if won >= bid:
        return outlook.to_lose()
    promises = {card: outlook.promise(card) for card in view.hand.distinct()}

    def outcome(kept: list[Card], tricks: int) -> float:
        chances = [promises[card] for card in kept]
        fit = -abs(bid - tricks - sum(chances))
        return _expected_points(_spread(chances), bid, tricks, soft) + STEERING * 10 * fit

    def merit(card: Card) -> float:
        kept, taking = view.hand.without(card).listed(), outlook.chance_to_take(card)
        wasted = card is JOKER and not taking and bid - won > kept.count(JOKER)
        value = taking * outcome(kept, won + 1) + (1 - taking) * outcome(kept, won)
        return value - 10 * wasted - outlook.strength(card) / 1000

    return max(outlook.legal, key=merit)
