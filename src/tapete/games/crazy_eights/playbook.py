"""How the search plays Crazy Eights out."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import SUITS
from ...engine.moves import Move
from ...engine.zones import Seat
from ...mechanics.hunches import Hunches
from ...mechanics.tallies import whole_ranks
from ...search.playbook import Playbook
from .faces import WILD
from .model import Model, bit_of
from .rules import DRAW, PASS, PLAY, CrazyEights

WEIGHTS: Final = {
    "twin": 0.5,
    "last_of_suit": -0.7,
    "cover": 0.5,
    "points": 0.3,
    "points_in_danger": 0.6,
    "scarce": 3.0,
    "scarce_in_danger": 6.0,
    "next_lacks": 0.7,
    "next_lacks_in_danger": 4.0,
    "wild": -9.0,
    "wild_for_each_held": 0.5,
    "uno_attack": 0.5,
    "uno_attack_in_danger": 10.0,
    "uno_two": -0.5,
}


@final
class CrazyEightsPlaybook(Playbook[CrazyEights]):
    def __init__(self, players: int, hunches: Hunches) -> None:
        super().__init__(WEIGHTS)
        self.model: Final = Model([WEIGHTS] * players)
        self.hunches: Final = hunches
        self.deals_per_world = 2  # With fewer, `likelihood` is not asked.

    def likelihood(self, game: CrazyEights) -> float:
        """Few random deals fit the hunches, so each is rearranged until it does."""
        self.hunches.arrange(game)
        return 1.0

    def move(self, game: CrazyEights, seat: Seat) -> Move:
        if game.must_draw_on(seat):
            return DRAW.bare
        self.model.load(game, self.hunches.shown)
        chosen, hand = self.model.choice(self.model.players[seat]), game.hands[seat].cards
        for card in hand.listed():
            names_a_suit = card in WILD and len(hand) > 1
            if chosen & (whole_ranks(bit_of(card)) if card in WILD else bit_of(card)):
                return PLAY(card, SUITS[self.model.named].letter) if names_a_suit else PLAY(card)
        return DRAW.bare if game.debt or game.cards_to_draw() else PASS.bare

    def outcome(self, game: CrazyEights, seat: Seat) -> float:
        while game.drawing and game.in_round:
            game.apply(game.turn, self.move(game, game.turn))
        self.model.load(game, self.hunches.shown)
        self.model.play_out()
        return self.model.worth(seat)
