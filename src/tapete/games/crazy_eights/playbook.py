"""How the search plays Crazy Eights out."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import SUITS, Suit
from ...engine.moves import Move
from ...engine.zones import Seat
from ...search.hunches import Hunches
from ...search.playbook import Playbook
from ...search.tallies import whole_ranks
from .faces import WILD
from .model import Model, bit_of
from .rules import DRAW, PASS, PLAY, CrazyEights

WEIGHTS: Final = {
    "twin": 0.06,
    "last_of_suit": -0.83,
    "cover": 1.52,
    "points": 0.31,
    "points_in_danger": 0.12,
    "scarce": 4.82,
    "scarce_in_danger": 7.88,
    "next_lacks": 5.2,
    "next_lacks_in_danger": 7.07,
    "wild": -13.88,
    "wild_for_each_held": 0.65,
    "uno_attack": -0.1,
    "uno_attack_in_danger": 5.61,
    "uno_two": -0.35,
}


@final
class CrazyEightsPlaybook(Playbook[CrazyEights]):
    def __init__(self, players: int, hunches: Hunches, lacking: list[Suit]) -> None:
        super().__init__()
        self.model: Final = Model([WEIGHTS] * players)
        self.model.lacking = lacking
        self.hunches: Final = hunches
        self.deals_per_world = 2  # One would be as good, but would change every seeded move.

    def arrange(self, game: CrazyEights) -> None:
        self.hunches.arrange(game)

    def move(self, game: CrazyEights, seat: Seat) -> Move:
        if game.must_draw_on(seat):
            return DRAW.bare
        self.model.load(game)
        chosen, hand = self.model.choice(self.model.players[seat]), game.hands[seat].cards
        for card in hand.listed():
            names_a_suit = card in WILD and len(hand) > 1
            if chosen & (whole_ranks(bit_of(card)) if card in WILD else bit_of(card)):
                return PLAY(card, SUITS[self.model.named].letter) if names_a_suit else PLAY(card)
        return DRAW.bare if game.debt or game.cards_to_draw() else PASS.bare

    def outcome(self, game: CrazyEights, seat: Seat) -> float:
        while game.drawing and game.in_round:
            game.apply(game.turn, self.move(game, game.turn))
        self.model.load(game)
        self.model.play_out()
        return self.model.worth(seat)
