"""How the search plays President out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import NO_CARDS, Cards
from ...engine.moves import Move
from ...engine.zones import Seat
from ...search.hunches import Hunches
from ...search.playbook import Playbook
from ...search.tallies import lowest_step, total
from .model import Model, tally_of
from .order import sets_in
from .rules import GIVE, PASS, PLAY, Phase, President, trade_of

WEIGHTS: Final = {
    "set_danger": 0.86,
    "lead_holds": -0.12,
    "lead_size": 0.13,
    "lead_lets_out": 0.07,
    "lead_low_lets_out": -0.32,
    "lead_regained": -0.05,
    "answer": 0.72,
    "answer_size": 0.28,
    "answer_split": 0.07,
    "answer_low_split": -5.71,
    "answer_holds": 0.13,
    "answer_holds_when_weak": -0.5,
    "answer_holds_when_strong": 0.09,
    "answer_threat": 0.63,
    "answer_blocks": 0.06,
    "answer_late": 0.73,
    "bomb": 0.16,
    "bomb_threat": 0.23,
    "bomb_when_weak": -0.24,
}


@final
class PresidentPlaybook(Playbook[President]):
    def __init__(self, players: int, hunches: Hunches) -> None:
        super().__init__()
        self.model: Final = Model([WEIGHTS] * players)
        self.hunches: Final = hunches
        self.deals_per_world = 2  # One would be as good, but would change every seeded move.

    def arrange(self, game: President) -> None:
        self.hunches.arrange(game)

    def move(self, game: President, seat: Seat) -> Move:
        """Out of turn, a pass stands for holding back."""
        hand = game.hands[seat].cards
        if game.phase is Phase.EXCHANGING:
            return GIVE(_least_missed(hand, trade_of(seat, game.ranking)[1]))
        self.model.load(game)
        player = self.model.players[seat]
        cards = self.model.choice(player) if seat in game.waiting else self.model.bomb(player)
        return PLAY(_cards(hand, cards)) if cards else PASS.bare

    def outcome(self, game: President, seat: Seat) -> float:
        while game.phase is Phase.EXCHANGING:
            game.apply(game.waiting[0], self.move(game, game.waiting[0]))
        self.model.load(game)
        self.model.play_out()
        return self.model.worth(seat)


def _least_missed(hand: Cards, count: int) -> Cards:
    """Low cards that stand alone, or else the lowest."""
    sets, given = sets_in(hand), NO_CARDS
    for cards in [each for each in sets[: len(sets) // 2] if len(each) == 1] + sets:
        for card in (cards - given).listed()[: count - len(given)]:
            given = given.with_another(card)
    return given


def _cards(hand: Cards, tally: i64) -> Cards:
    for cards in sets_in(hand):
        if lowest_step(tally_of(cards)) == lowest_step(tally):
            return cards.combination(total(tally), 0)
    raise LookupError(tally)
