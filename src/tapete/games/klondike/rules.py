"""The rules of Klondike: build down in the columns, to get each suit home from ace to king."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import DECK, SUITS, Card, Cards
from ...engine.chance import Chance
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer, any_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat, SeenBy, Zone, zone_id
from ...mechanics.patience import Patience
from ...mechanics.solved_deals import solved_shuffle
from ...mechanics.solving import Solution
from . import scoring, solver
from .scoring import ALL_CARDS, PLAYER, Entry, Options
from .variations import varied

MOVE: Final = Verb("move")
DRAW: Final = Verb("draw")
RECYCLE: Final = Verb("recycle")
FINISH: Final = Verb("finish")
RESIGN: Final = Verb("resign")

COLUMNS: Final = ["1", "2", "3", "4", "5", "6", "7"]  # As moves name them.
FOUNDATION: Final = "f"

ACE: Final = 1
KING: Final = 13
ASCENDING: Final = {
    suit: [Card.parse(rank + suit.letter) for rank in "A23456789TJQK"] for suit in SUITS
}
FINISH_RANK_MS: Final = 200


def builds_on(card: Card, end: Card) -> bool:
    """Columns go down one at a time, in alternating colours."""
    return card.number == end.number - 1 and card.suit.red != end.suit.red


def cards_building_on(end: Card) -> Cards:
    return Cards.collect([card for card in DECK if builds_on(card, end)])


@final
class Klondike(Patience[Options, Entry]):
    """Klondike, with no limit on passes through the stock. Aces are low."""

    id: ClassVar = "klondike"
    public: ClassVar = ("moves_made",)
    records: ClassVar = (Entry,)
    most_positions: ClassVar = 150_000

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, ALL_CARDS)
        self.waste: Final = self.zone("waste", SeenBy.EVERYONE, depth=options.draw_count)
        self.columns: Final = {
            word: self.zone(zone_id("column", word), SeenBy.NOBODY, ordered=True)
            for word in COLUMNS
        }
        self.foundations: Final = {
            suit: self.zone(zone_id("foundation", suit.letter), SeenBy.EVERYONE, ordered=True)
            for suit in SUITS
        }

    def first_deck(self, chance: Chance) -> list[Card] | None:
        if not self.options.winnable:
            return None
        count = self.options.draw_count
        return varied(solved_shuffle(self.id, f"draw_count_{count}", chance), count, chance)

    def solve(self, limit: int) -> Solution:
        columns = [column.order for column in self.columns.values()]
        return solver.solve(columns, self.stock.order[::-1], self.options.draw_count, limit)

    def deal(self) -> None:
        """Row by row. Each row starts one column further right, with a card face up."""
        for row, first in enumerate(COLUMNS):
            for word in COLUMNS[row:]:
                self.draw(self.stock, self.columns[word], face_up=word == first)
        self.wait_for(PLAYER)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        offers = [Offer(FINISH)] if self.can_finish() else []
        for source in self.sources():
            for card in self.free_cards(source):
                places = self.places_for(card, source)
                if places:
                    offers.append(Offer(MOVE, pick=1, among=card.alone, then=(Choice(places),)))
        if self.stock.cards:
            offers.append(Offer(DRAW))
        elif self.waste.cards:
            offers.append(Offer(RECYCLE))
        return any_of([*offers, Offer(RESIGN)])

    def sources(self) -> list[Zone]:
        return [*self.columns.values(), self.waste, *self.foundations.values()]

    def free_cards(self, source: Zone) -> list[Card]:
        """Any face-up card of a column may move, but only the top card of another pile."""
        if source.face_down:
            return [card for at, card in enumerate(source.order) if source.is_face_up(at)]
        return source.order[-1:]

    def places_for(self, card: Card, source: Zone) -> list[str]:
        """The foundation comes first, as the likeliest wish."""
        places = [word for word in COLUMNS if self.fits(card, source, self.columns[word])]
        return [FOUNDATION, *places] if card is source.top and self.is_due(card) else places

    def is_due(self, card: Card) -> bool:
        return card.number == len(self.foundations[card.suit]) + 1

    def fits(self, card: Card, source: Zone, column: Zone) -> bool:
        """Only a king fills a gap, and not one that would just leave another."""
        if column.cards:
            return builds_on(card, column.top)
        return card.number == KING and not (source.face_down and source.order[0] is card)

    def can_finish(self) -> bool:
        if self.stock.cards or self.waste.cards:
            return False
        return all(column.is_face_up(0) for column in self.columns.values() if column.cards)

    # Why not.

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if move.uses(MOVE):
            return self.objection_to_moving(move)
        if move.uses(FINISH) and not self.can_finish():
            return Text("klondike.refusal.finish_too_soon")
        if (move.uses(DRAW) or move.uses(RECYCLE)) and not (self.stock.cards or self.waste.cards):
            return Text("klondike.refusal.nothing_to_draw")
        if move.uses(DRAW) and not self.stock.cards:
            return Text("klondike.refusal.recycle_first")
        if move.uses(RECYCLE) and self.stock.cards:
            return Text("klondike.refusal.draw_first")
        return None

    def objection_to_moving(self, move: Move) -> Text:
        place = " ".join(move.words)
        is_a_place = place == FOUNDATION or place in COLUMNS
        if not move.cards and move.words and not is_a_place:
            return Text("refusal.not_a_card", word=move.words[0])
        if len(move.cards) != 1:
            return Text("klondike.refusal.one_card")
        card = move.card
        source = self.source_of(card)
        if source is None:
            return Text("klondike.refusal.out_of_sight")
        if card not in self.free_cards(source):
            return Text("klondike.refusal.top_only", card=source.top)
        if not place:
            key = "name_a_place" if self.places_for(card, source) else "no_place"
            return Text(f"klondike.refusal.{key}", card=card)
        if not is_a_place:
            return Text("klondike.refusal.not_a_place", word=place)
        target = self.target(card, place)
        if target is source:
            return Text("klondike.refusal.already_there")
        if place != FOUNDATION:
            return _objection_to_building(card, target)
        if card is not source.top:
            return Text("klondike.refusal.covered", card=card)
        return Text("klondike.refusal.not_due", card=ASCENDING[card.suit][len(target)])

    def source_of(self, card: Card) -> Zone | None:
        """The pile in which the player can see a card."""
        for source in self.sources():
            if card in source.cards and card in source.seen_by(PLAYER):
                return source
        return None

    def target(self, card: Card, place: str) -> Zone:
        return self.foundations[card.suit] if place == FOUNDATION else self.columns[place]

    # Playing.

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(MOVE):
            self.move_run(move.card, move.words[0])
        elif move.uses(DRAW):
            self.turn_over(min(self.options.draw_count, len(self.stock)), self.stock, self.waste)
        elif move.uses(RECYCLE):
            self.turn_over(len(self.waste), self.waste, self.stock)
        elif move.uses(FINISH):
            self.finish()
        home = sum([len(foundation) for foundation in self.foundations.values()])
        if home == ALL_CARDS or move.uses(RESIGN):
            self.end_round(Entry(won=home == ALL_CARDS, cards_home=home, moves=self.moves_made))

    def turn_over(self, count: int, source: Zone, target: Zone) -> None:
        for _ in range(count):
            self.draw(source, target)
        self.moves_made += 1

    def move_run(self, card: Card, place: str) -> None:
        """A card takes along all that lies on it. The card that it uncovers is turned up."""
        source = next(zone for zone in self.sources() if card in zone.cards)
        at = source.order.index(card)
        while len(source) > at:
            self.shift(source, at, self.target(card, place), face_up=True)
        if source.cards and not source.is_face_up(at - 1):
            self.show(source, at - 1)
        self.moves_made += 1

    def finish(self) -> None:
        """With every column in order, the lowest cards left are always uncovered."""
        self.announce("klondike.finishing")
        for number in range(ACE, KING + 1):
            ends = [column.top for column in self.columns.values() if column.cards]
            lowest = [card for card in ends if card.number == number]
            if lowest:
                self.linger(FINISH_RANK_MS)
            for card in lowest:
                self.move_run(card, FOUNDATION)

    # Scoring.

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)


def _objection_to_building(card: Card, column: Zone) -> Text:
    if not column.cards:
        key = "gap_to_gap" if card.number == KING else "kings_only"
        return Text(f"klondike.refusal.{key}")
    if card.number == KING:
        return Text("klondike.refusal.king_on_a_card")
    if column.top.number == ACE:
        return Text("klondike.refusal.on_an_ace")
    wanted = cards_building_on(column.top)
    return Text("klondike.refusal.build", end=column.top, one=wanted[0], other=wanted[1])
