"""How the search plays Palace out."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import Cards
from ...engine.moves import Move
from ...engine.zones import Seat
from ...search.hunches import Hunches
from ...search.playbook import Playbook
from ...search.tallies import lowest_step, total
from .model import Model, step_of
from .pile import OF_RANK, ORDER
from .rules import ABSTAIN, FLIP, PLAY, READY, SLOTS, TAKE, TRADE, Palace, Phase

WEIGHTS: Final = {
    "early_two": -3.55,
    "early_ten": -10.33,
    "early_ten_for_pile": 0.46,
    "early_burns": 0.65,
    "early_each_card": 0.38,
    "early_stumps": -1.16,
    "early_stumps_for_pile": 0.29,
    "early_stumps_near_the_end": 6.25,
    "early_keeps_a_higher": -0.13,
    "early_singly_from": 6.83,
    "late_two": -2.09,
    "late_ten": -1.53,
    "late_ten_for_pile": 0.37,
    "late_burns": 1.42,
    "late_each_card": 0.47,
    "late_stumps": 0.25,
    "late_stumps_for_pile": 0.21,
    "late_stumps_near_the_end": 12.2,
    "late_keeps_a_higher": 4.35,
    "late_singly_from": 8.09,
}


@final
class PalacePlaybook(Playbook[Palace]):
    def __init__(self, players: int, hunches: Hunches) -> None:
        super().__init__()
        self.model: Final = Model([WEIGHTS] * players)
        self.model.shown = hunches.shown
        self.hunches: Final = hunches
        self.deals_per_world = 2  # One would be as good, but would change every seeded move.

    def arrange(self, game: Palace) -> None:
        self.hunches.arrange(game)

    def move(self, game: Palace, seat: Seat) -> Move:
        if game.phase is not Phase.PLAYING:
            return preparation(game, seat)
        layer = game.layer(seat)
        if layer is game.blind[seat]:
            return FLIP.naming(game.blind_slots[seat][0])
        self.model.load(game)
        cards = self.model.choice(self.model.players[seat])
        if not cards:
            return TAKE.bare
        rank: Cards = layer.cards & OF_RANK[ORDER[lowest_step(cards)]]
        return PLAY(rank.combination(total(cards), 0))

    def outcome(self, game: Palace, seat: Seat) -> float:
        prepare(game)
        self.model.load(game)
        self.model.play_out()
        return self.model.worth(seat)


def prepare(game: Palace) -> None:
    """Finish the trades and any vote."""
    while game.phase is not Phase.PLAYING:
        game.apply(game.waiting[0], preparation(game, game.waiting[0]))


def preparation(game: Palace, seat: Seat) -> Move:
    """The best three cards go face up."""
    if game.phase is Phase.VOTING:
        return ABSTAIN.bare
    hand = game.hands[seat].cards.listed()
    held, laid = [step_of(card) for card in hand], [step_of(card) for card in game.laid[seat]]
    if max(held) <= min(laid):
        return READY.bare
    return TRADE(hand[held.index(max(held))], SLOTS[laid.index(min(laid))])
