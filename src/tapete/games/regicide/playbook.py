"""What the search needs to know about Regicide: which moves to try, and how they turn out."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import JOKER, NO_CARDS, Cards
from ...engine.moves import Move
from ...engine.zones import Seat
from ...search.playbook import Playbook
from .combat import every_play, payments, total, value
from .rules import DISCARD, JESTER, PLAY, YIELD, Regicide
from .scoring import ENEMIES
from .siege import Siege, bits_of, cards_among, value_at
from .tactics import JESTER_ASIDE, Tactics

_PLAYS_TRIED: Final = 7
_PAYMENTS_TRIED: Final = 4
_WIN: Final = 4.0  # In enemies beaten, on top of the twelve.


@final
class RegicidePlaybook(Playbook[Regicide]):
    def __init__(self, weights: dict[str, float]) -> None:
        super().__init__()
        self._tactics: Final = Tactics(weights)

    def outcome(self, game: Regicide, seat: Seat) -> float:
        siege = Siege(game)
        self._tactics.play_out(siege)
        if siege.beaten == ENEMIES:
            return ENEMIES + _WIN
        return float(siege.beaten + 1) - float(siege.health) / float(2 * value_at(siege.enemy))

    def candidates(self, world: Regicide) -> list[Move]:
        """The quick policy's move, and then the others that it thinks most of."""
        siege, hand = Siege(world), world.hands[world.turn].cards
        choice = self._tactics.payment(siege) if siege.suffering else self._tactics.attack(siege)
        others = self._payments(siege, hand) if siege.suffering else self._plays(siege, hand)
        if choice == JESTER_ASIDE:
            return [JESTER.bare, *others]
        cards = cards_among(hand, choice)
        habit = DISCARD(cards) if siege.suffering else _playing(cards)
        return [habit, *others, *([JESTER.bare] if siege.aside else [])]

    def _plays(self, siege: Siege, hand: Cards) -> list[Move]:
        plays = [cards for cards in every_play(hand) if JOKER not in cards]
        plays += [NO_CARDS] if siege.may_yield() else []
        merits = [-self._tactics.merit(siege, bits_of(cards)) for cards in plays]
        if JOKER in hand:
            plays.append(JOKER.alone)
            merits.append(-self._tactics.merit_of_jester(siege, siege.hand()))
        return [_playing(cards) for cards in _least(plays, merits, _PLAYS_TRIED)]

    def _payments(self, siege: Siege, hand: Cards) -> list[Move]:
        """Only those with no card to spare."""
        owed = siege.threat()
        lean = [
            cards
            for cards in payments(hand, owed, len(hand) + 1)
            if total(cards) - min([value(card) for card in cards]) < owed
        ]
        costs = [self._tactics.cost_of_paying(siege, bits_of(cards)) for cards in lean]
        return [DISCARD(cards) for cards in _least(lean, costs, _PAYMENTS_TRIED)]


def _least(choices: list[Cards], costs: list[float], how_many: int) -> list[Cards]:
    ranked = sorted([(cost, at) for at, cost in enumerate(costs)])
    return [choices[at] for _, at in ranked[:how_many]]


def _playing(cards: Cards) -> Move:
    return PLAY(cards) if cards else YIELD.bare
