"""How the search plays Durak out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.zones import Seat
from ...search.hunches import Hunches
from ...search.playbook import Playbook
from .bout import number_of
from .model import Model, bit_of, hardest
from .rules import ATTACK, BEAT, DONE, TAKE, TRANSFER, Durak

WEIGHTS: Final = {
    "early_trump": 29.45,
    "early_lead_twin": 0.71,
    "early_lead_stumps": 1.74,
    "early_add_up_to": 11.26,
    "early_add_stumps": 8.7,
    "early_add_for_each_held": 1.37,
    "early_cover_safe_rank": 4.63,
    "early_cover_twin": 0.4,
    "early_cover_up_to": 6.83,
    "early_cover_for_each_attack": 11.99,
    "early_take_good_card": 0.04,
    "early_transfer": 11.9,
    "late_trump": 11.9,
    "late_lead_twin": 4.4,
    "late_lead_stumps": 3.32,
    "late_add_up_to": 43.88,
    "late_add_stumps": 0.94,
    "late_add_for_each_held": -0.26,
    "late_cover_safe_rank": 3.68,
    "late_cover_twin": 0.33,
    "late_cover_up_to": 33.47,
    "late_cover_for_each_attack": 2.14,
    "late_take_good_card": -0.56,
    "late_transfer": 17.63,
}


@final
class DurakPlaybook(Playbook[Durak]):
    def __init__(self, players: int, hunches: Hunches) -> None:
        super().__init__()
        self.model: Final = Model([WEIGHTS] * players)
        self.model.shown = hunches.shown
        self.hunches: Final = hunches
        self.deals_per_world = 2  # One would be as good, but would change every seeded move.

    def arrange(self, game: Durak) -> None:
        self.hunches.arrange(game)

    def move(self, game: Durak, seat: Seat) -> Move:
        model = self.model
        model.load(game)
        player = model.players[seat]
        if seat != game.defender:
            card = model.addition(player) if model.table else model.opening(player)
            return ATTACK(_card(game, card)) if card else DONE.bare
        card = model.defence(player)
        if card <= 0:
            return TRANSFER(_card(game, -card)) if card else TAKE.bare
        attack = _card(game, hardest(model.open))
        return BEAT(_card(game, card), number_of(game.attacks.order.index(attack)))

    def outcome(self, game: Durak, seat: Seat) -> float:
        self.model.load(game)
        self.model.play_out()
        return self.model.worth(seat)


def _card(game: Durak, bit: i64) -> Card:
    for card in game.deck.listed():
        if bit_of(card, game.trump) == bit:
            return card
    raise LookupError(bit)
