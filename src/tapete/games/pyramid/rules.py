"""The rules of Pyramid: clear its 28 cards, in pairs that add up to 13."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import Card, Cards
from ...engine.chance import Chance
from ...engine.moves import Move, Verb
from ...engine.offers import NOTHING, Offer, each_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat, SeenBy
from ...mechanics.patience import Patience
from ...mechanics.solved_deals import solved_shuffle
from ...mechanics.solving import Solution
from . import scoring, solver
from .scoring import PLAYER, PYRAMID_CARDS, Entry, Options
from .shape import COVERS, TOTAL
from .variations import varied

REMOVE: Final = Verb("remove")
DRAW: Final = Verb("draw")
RECYCLE: Final = Verb("recycle")


def uncovered(dealt: tuple[Card, ...], left: Cards) -> list[Card]:
    """The cards `left` in the pyramid that nothing lies on."""
    there = [card in left for card in dealt]
    return [
        dealt[place]
        for place, covers in enumerate(COVERS)
        if there[place] and not (covers and (there[covers[0]] or there[covers[1]]))
    ]


def thirteens(free: list[Card]) -> list[Cards]:
    """Each king, and each pair that adds up to 13."""
    groups = [card.alone for card in free if card.number == TOTAL]
    for at, card in enumerate(free):
        groups += [
            card.alone | mate.alone for mate in free[:at] if card.number + mate.number == TOTAL
        ]
    return groups


@final
class Pyramid(Patience[Options, Entry]):
    """Aces are 1, jacks 11, queens 12 and kings 13. Suits do not matter."""

    id: ClassVar = "pyramid"
    public: ClassVar = ("dealt", "passes", "moves_made")
    records: ClassVar = (Entry,)
    most_positions: ClassVar = 500_000

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, PYRAMID_CARDS)
        self.pyramid: Final = self.zone("pyramid", SeenBy.EVERYONE, ordered=True)
        self.waste: Final = self.zone("waste", SeenBy.EVERYONE, depth=1)
        self.removed: Final = self.zone("removed", SeenBy.EVERYONE, ordered=True)
        self.dealt: tuple[Card, ...] = ()  # By place, including those that have gone.
        self.passes = 1  # Through the stock, including this one.

    def first_deck(self, chance: Chance) -> list[Card] | None:
        if not self.options.winnable:
            return None
        variant = f"max_passes_{self.options.max_passes}"
        return varied(solved_shuffle(self.id, variant, chance), chance)

    def solve(self, limit: int) -> Solution:
        return solver.solve([*self.dealt, *self.stock.order[::-1]], self.options.max_passes, limit)

    def deal(self) -> None:
        self.dealt = tuple([self.draw(self.stock, self.pyramid) for _ in range(PYRAMID_CARDS)])
        self.wait_for(PLAYER)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        """Nothing is compulsory: you may draw while there is a pair."""
        return each_of(REMOVE, thirteens(self.free_cards())) | self.stock_offer()

    def free_cards(self) -> list[Card]:
        return uncovered(self.dealt, self.pyramid.cards) + self.waste.order[-1:]

    def stock_offer(self) -> Offer:
        if self.stock.cards:
            return Offer(DRAW)
        if self.waste.cards and self.passes < self.options.max_passes:
            return Offer(RECYCLE)
        return NOTHING

    # Why not.

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if move.uses(REMOVE):
            return self.objection_to_removing(move)
        if not (move.uses(DRAW) or move.uses(RECYCLE)):
            return None
        if self.stock.cards:
            return Text("pyramid.refusal.draw_first") if move.uses(RECYCLE) else None
        if not self.waste.cards:
            return Text("pyramid.refusal.nothing_to_draw")
        if self.passes == self.options.max_passes:
            return Text("pyramid.refusal.no_more_passes")
        return Text("pyramid.refusal.recycle_first") if move.uses(DRAW) else None

    def objection_to_removing(self, move: Move) -> Text:
        cards, free = move.cards.listed(), self.free_cards()
        if move.words:
            return Text("refusal.not_a_card", word=move.words[0])
        if not 1 <= len(cards) <= 2 or move.cards.distinct() != move.cards:
            return Text("pyramid.refusal.one_or_two")
        for card in cards:
            if card in self.pyramid.cards and card not in free:
                return Text("pyramid.refusal.covered", card=card)
            if card not in free:
                return Text("pyramid.refusal.out_of_reach")
        if any(card.number == TOTAL for card in cards):
            return Text("pyramid.refusal.king_alone")
        if len(cards) == 2:
            total = cards[0].number + cards[1].number
            return Text("pyramid.refusal.sum", one=cards[0], other=cards[1], n=total)
        lacking = TOTAL - cards[0].number
        if any(card.number == lacking for card in free):
            return Text("pyramid.refusal.pick_its_mate", card=cards[0], mate=mate_of(cards[0]))
        return Text("pyramid.refusal.no_mate", card=cards[0], mate=mate_of(cards[0]))

    # Playing.

    def apply(self, seat: Seat, move: Move) -> None:
        """Clearing the pyramid wins, whatever is left elsewhere. Having no move loses."""
        if move.uses(REMOVE):
            for card in move.cards:
                self.put(
                    card, self.pyramid if card in self.pyramid.cards else self.waste, self.removed
                )
        elif move.uses(DRAW):
            self.draw(self.stock, self.waste)
        else:
            self.turn_the_waste_over()
        self.moves_made += 1
        if not self.pyramid.cards or not (self.stock_offer() or thirteens(self.free_cards())):
            self.end_round(Entry(cards_left=len(self.pyramid), moves=self.moves_made))

    def turn_the_waste_over(self) -> None:
        while self.waste.cards:
            self.draw(self.waste, self.stock)
        self.passes += 1
        if self.passes == self.options.max_passes:
            self.announce("pyramid.last_pass")

    # Scoring.

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)


def mate_of(card: Card) -> Text:
    """What a card below the king needs: "a 7"."""
    return Text(f"pyramid.mate.{TOTAL - card.number}")
