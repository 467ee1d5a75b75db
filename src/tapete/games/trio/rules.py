"""The rules of Trio: reveal three cards of one value, from the ends of hands and the centre."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import SUITLESS, Card, Cards
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import with_value
from ...engine.zones import Seat, SeenBy, Zone, zone_id
from . import scoring
from .places import CENTRE, LOW, Place, places_at
from .scoring import HIGHEST, Entry, Options

REVEAL: Final = Verb("reveal")

COPIES: Final = 3
CARD_OF: Final = {card.number: card for card in SUITLESS if card.number <= HIGHEST}
TRIO_DECK: Final = Cards.collect(list(CARD_OF.values()) * COPIES)
BELOW: Final = {n: Cards.collect([CARD_OF[m] for m in CARD_OF if m < n]) for n in CARD_OF}
ABOVE: Final = {n: Cards.collect([CARD_OF[m] for m in CARD_OF if m > n]) for n in CARD_OF}

HAND_SIZE: Final = {3: 9, 4: 7, 5: 6, 6: 5}
CENTRE_SIZE: Final = {3: 9, 4: 8, 5: 6, 6: 6}
PLACES: Final = {players: places_at(players, spots) for players, spots in CENTRE_SIZE.items()}

MISMATCH: Final = "mismatch"
MISMATCH_MS: Final = 3000


def value_of(card: Card) -> int:
    return card.number


@final
class Trio(Game[Options, Entry]):
    """Trio for three to six, in a single round.

    A hand is sorted by definition, so its zone needs no order. A card revealed from it lies in
    that seat's `shown` until the turn ends; one in the centre is turned up where it is.
    """

    id: ClassVar = "trio"
    public: ClassVar = ("turn", "turns", "revealed", "sought", "won")
    records: ClassVar = (Place, Entry)

    def __init__(self, players: int, options: Options) -> None:
        if options.teams and players % 2:
            raise Refusal(Text("trio.refusal.teams"))
        super().__init__(players, options, TRIO_DECK)
        self.places: Final = PLACES[players]
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.shown: Final = self.zone_per_seat("shown", SeenBy.EVERYONE, ordered=True)
        self.trios: Final = self.zone("trios", SeenBy.EVERYONE)
        self.centre: Final = {
            number: self.zone(zone_id(CENTRE, number), SeenBy.NOBODY, ordered=True)
            for number in range(1, CENTRE_SIZE[players] + 1)
        }
        self.turn: Seat = 0
        self.turns = 0
        self.revealed: tuple[Place, ...] = ()  # In this turn.
        self.sought = 0  # The value of the turn's first card.
        self.won: tuple[tuple[int, ...], ...] = ((),) * players  # The values of each seat's trios.

    def deal(self) -> None:
        self.deal_out(self.hands, HAND_SIZE[self.players])
        for spot in self.centre.values():
            self.draw(self.stock, spot)
        self.call_on(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        words = [word for word, place in self.places.items() if self.hides_a_card(place)]
        return Offer(REVEAL, then=(Choice(words),))

    def hides_a_card(self, place: Place) -> bool:
        if place.kind == CENTRE:
            return bool(self.centre[place.number].cards) and place not in self.revealed
        return bool(self.hands[place.number].cards)

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if not self.waiting:
            return Text("trio.refusal.still_showing")
        if seat != self.turn:
            return None
        if move.verb in ("pass", "stop"):
            return Text("trio.refusal.no_passing")
        if not move.uses(REVEAL) or move.cards or len(move.words) != 1:
            return None
        place = self.places.get(move.words[0])
        if place is None:
            return Text("trio.refusal.only_the_ends")
        if place.kind != CENTRE:
            return Text("trio.refusal.empty_hand")
        face_up = place in self.revealed
        return Text("trio.refusal.face_up" if face_up else "trio.refusal.empty_spot")

    def apply(self, seat: Seat, move: Move) -> None:
        """The first card never fails. Nothing says a value aloud, as remembering is the game."""
        place = self.places[move.words[0]]
        card = self.reveal(place)
        self.revealed = (*self.revealed, place)
        if len(self.revealed) == 1:
            self.sought = card.number
        elif card.number != self.sought:
            self.wait_for_nobody()
            self.set_timer(MISMATCH, MISMATCH_MS)
        elif len(self.revealed) == COPIES:
            self.take_trio(seat, card)

    # Revealing.

    def reveal(self, place: Place) -> Card:
        if place.kind == CENTRE:
            spot = self.centre[place.number]
            self.show(spot, 0)
            return spot.top
        hand, low = self.hands[place.number], place.kind == LOW
        held = hand.cards.distinct().listed()
        card = min(held, key=value_of) if low else max(held, key=value_of)
        self.put(card, hand, self.shown[place.number])
        self.show_lack(hand, BELOW[card.number] if low else ABOVE[card.number])
        return card

    def lying_at(self, place: Place) -> Zone:
        """Where the card revealed from a place is now."""
        return self.centre[place.number] if place.kind == CENTRE else self.shown[place.number]

    def on_timer(self, name: str) -> None:
        """Everything goes back to where it was."""
        for place in self.revealed:
            if place.kind == CENTRE:
                self.hide(self.lying_at(place))
            else:
                self.draw(self.lying_at(place), self.hands[place.number])
        self.revealed, self.sought = (), 0
        self.call_on(self.left_of(self.turn))

    def take_trio(self, seat: Seat, card: Card) -> None:
        """A trio ends the turn too."""
        self.wait_for_nobody()
        self.announce("trio.news.trio", who=seat, card=card)
        self.linger()
        for place in self.revealed:
            self.draw(self.lying_at(place), self.trios)
        self.revealed, self.sought = (), 0
        mine = tuple(sorted([*self.won[seat], card.number]))
        self.won = with_value(self.won, seat, mine)
        if scoring.winners(Entry(self.won), self.options):
            self.end_round(Entry(self.won))
        else:
            self.call_on(self.left_of(seat))

    def call_on(self, seat: Seat) -> None:
        """A player with no cards still takes turns."""
        self.turn = seat
        self.turns += 1
        self.wait_for(seat)

    # Scoring.

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(Entry(self.won), self.options)
