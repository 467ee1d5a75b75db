"""The rules of Crazy Eights: match the suit or the rank, or play an 8, until your hand is empty."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import (
    DECK,
    DECK_WITH_JOKERS,
    JOKER,
    NO_CARDS,
    NO_SUIT,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
)
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import NOTHING, Choice, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import with_value
from ...engine.zones import Seat, SeenBy
from . import scoring
from .faces import TWOS, WILD, following, hand_value
from .scoring import Entry, Options

PLAY: Final = Verb("play")
DRAW: Final = Verb("draw")
PASS: Final = Verb("pass")
LAST: Final = Verb("last", race=True)
LAST_AHEAD: Final = Verb("last")  # Called just before the play, when nobody can catch it yet.
CATCH: Final = Verb("catch", race=True)

A_SUIT: Final = Choice([suit.letter for suit in SUITS])

CARDS_FOR_A_TWO: Final = 2
CARDS_FOR_A_JOKER: Final = 4
CARDS_IF_CAUGHT: Final = 2
MAX_TURNS: Final = 1000  # Players who hoard can keep a round going for ever.

LEFT: Final = 1
HOLD: Final = "hold"
HOLD_MS: Final = 2000


def hand_size(players: int) -> int:
    return 7 if players == 2 else 5


@final
class CrazyEights(Game[Options, Entry]):
    """Crazy Eights for two to eight. Each `draw` takes one card, or the whole of a debt."""

    id: ClassVar = "crazy_eights"
    public: ClassVar = (
        "turn",
        "turns_played",
        "suit",
        "drawing",
        "direction",
        "debt",
        "called",
        "exposed",
        "last_hands",
    )
    private: ClassVar = ("drawn",)
    records: ClassVar = (Entry,)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS if options.uno_mode else DECK)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, depth=2)
        self.turn: Seat = 0
        self.turns_played = 0
        self.suit: Suit = NO_SUIT  # The one to follow.
        self.drawing = False  # Whether this turn's player has begun to draw.
        self.direction = LEFT
        self.debt = 0  # The cards owed for a chain of 2s.
        self.called: tuple[Seat, ...] = ()  # Those whose call of their last card stands.
        self.exposed: Seat | None = None  # Who can be caught for not calling it.
        self.last_hands: tuple[Cards, ...] = ()
        self.drawn: tuple[Cards, ...] = (NO_CARDS,) * players  # In each seat's latest draw.

    def deal(self) -> None:
        """A wild starter is buried. No other has any effect."""
        self.deal_out(self.hands, hand_size(self.players))
        while self.draw(self.stock, self.discards) in WILD:
            self.announce("crazy_eights.news.buried", card=self.discards.top)
            self.bury(self.discards, self.stock)
        self.suit, self.direction = self.discards.top.suit, LEFT
        self.turns_played, self.debt, self.drawing = 0, 0, False
        self.called, self.exposed, self.drawn = (), None, (NO_CARDS,) * self.players
        self.turn = self.left_of(self.dealer)
        self.wait_for(self.turn)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        hand = self.hands[seat].cards
        playable = NO_CARDS if self.must_draw_on(seat) else hand & self.fitting()
        if len(hand) == 1:
            moves = Offer(PLAY, pick=1, among=playable)
        else:
            wilds = Offer(PLAY, pick=1, among=playable & WILD, then=(A_SUIT,))
            moves = Offer(PLAY, pick=1, among=playable - WILD) | wilds
        if self.debt or (self.cards_to_draw() and not self.has_found_one(seat)):
            moves = moves | Offer(DRAW)
        elif not playable:
            moves = Offer(PASS)
        if not self.options.uno_mode:
            return moves
        if playable and len(hand) == 2 and seat not in self.called:
            moves = moves | Offer(LAST_AHEAD)
        return moves | self.offers_out_of_turn(seat)

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        if not self.options.uno_mode:
            return NOTHING
        calls = Offer(CATCH) if self.exposed is not None and self.exposed != seat else NOTHING
        if len(self.hands[seat]) == 1 and seat not in self.called:
            return Offer(LAST) | calls
        return calls

    def fitting(self) -> Cards:
        return TWOS if self.debt else following(self.discards.top, self.suit)

    def cards_to_draw(self) -> int:
        return len(self.stock) + len(self.discards) - 1

    def has_found_one(self, seat: Seat) -> bool:
        return self.drawing and bool(self.drawn[seat] & self.fitting())

    def must_draw_on(self, seat: Seat) -> bool:
        """Whoever begins to draw goes on until a card fits, or none is left."""
        return self.drawing and self.cards_to_draw() > 0 and not self.has_found_one(seat)

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if move in (LAST.bare, CATCH.bare):
            return self.objection_to_call(seat, move)
        if seat not in self.waiting:
            return Text("crazy_eights.refusal.hold") if seat == self.turn else None
        if move.uses(PLAY) and move.size == 1:
            return self.objection_to_card(seat, move.card)
        if move == DRAW.bare and self.has_found_one(seat):
            return Text("crazy_eights.refusal.found_one")
        if move == DRAW.bare:
            return Text("crazy_eights.refusal.nothing_to_draw")
        return Text("crazy_eights.refusal.no_passing") if move == PASS.bare else None

    def objection_to_card(self, seat: Seat, card: Card) -> Text:
        top = self.discards.top
        if card not in self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if self.must_draw_on(seat):
            return Text("crazy_eights.refusal.keep_drawing")
        if card in self.fitting():
            wild = card in WILD
            return Text(
                "crazy_eights.refusal.name_one" if wild else "crazy_eights.refusal.not_wild"
            )
        if self.debt:
            return Text("crazy_eights.refusal.debt", n=self.debt)
        if top in WILD:
            return Text("crazy_eights.refusal.named_suit", suit=self.suit)
        return Text("crazy_eights.refusal.no_match", card=top)

    def objection_to_call(self, seat: Seat, move: Move) -> Text:
        if not self.options.uno_mode:
            return Text("crazy_eights.refusal.no_calls")
        if move.uses(CATCH):
            return Text("crazy_eights.refusal.nobody_to_catch")
        if seat in self.called:
            return Text("crazy_eights.refusal.already_called")
        return Text("crazy_eights.refusal.not_last")

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(LAST):
            self.call_last(seat)
        elif move.uses(CATCH):
            self.catch(seat)
        else:
            self.exposed = None
            if move.uses(PLAY):
                self.play_card(seat, move.card, move.words)
            elif move.uses(DRAW):
                self.draw_in_turn(seat)
            else:
                self.announce("crazy_eights.news.passed", who=seat)
                self.show_lack(self.hands[seat], self.fitting())
                self.end_turn(self.next_after(seat))

    def on_timer(self, name: str) -> None:
        self.wait_for(self.turn)

    # A turn.

    def play_card(self, seat: Seat, card: Card, named: tuple[str, ...]) -> None:
        hand = self.hands[seat]
        self.put(card, hand, self.discards)
        self.note_drawn(seat, NO_CARDS)
        self.suit = Suit.parse(named[0]) if named else card.suit
        if named:
            self.announce("crazy_eights.news.named", who=seat, suit=self.suit)
        up_next = self.take_effect(seat, card) if self.options.uno_mode else self.next_after(seat)
        if not hand.cards:
            if self.debt:
                self.pay_debt(up_next)
            self.announce("crazy_eights.news.out", who=seat)
            self.finish_round()
        else:
            self.end_turn(up_next)
            if self.in_round and self.options.uno_mode and len(hand) == 1:
                self.hold_for_calls(seat)

    def draw_in_turn(self, seat: Seat) -> None:
        if self.debt:
            self.pay_debt(seat)
            self.end_turn(self.next_after(seat))
            return
        self.take(seat, 1)
        self.drawing = True
        if self.options.draw_one_and_pass:
            self.announce("crazy_eights.news.drew_one", who=seat)
            self.end_turn(self.next_after(seat))

    def take(self, seat: Seat, wanted: int) -> int:
        """Draw as many of the cards `wanted` as exist. A hand that grows must call again."""
        cards = NO_CARDS
        for _ in range(min(wanted, self.cards_to_draw())):
            if not self.stock.cards:
                self.announce("crazy_eights.news.recycled")
                self.recycle(self.discards)
            cards = cards.with_another(self.draw(self.stock, self.hands[seat]))
        self.note_drawn(seat, cards)
        if cards:
            self.called = tuple([other for other in self.called if other != seat])
        return len(cards)

    def note_drawn(self, seat: Seat, cards: Cards) -> None:
        self.drawn = with_value(self.drawn, seat, cards)

    def next_after(self, seat: Seat) -> Seat:
        return self.left_of(seat, self.direction)

    def end_turn(self, up_next: Seat) -> None:
        self.turn, self.drawing = up_next, False
        self.turns_played += 1
        if self.turns_played < MAX_TURNS:
            self.wait_for(up_next)
        else:
            self.announce("crazy_eights.news.too_long")
            self.finish_round()

    # UNO mode.

    def take_effect(self, seat: Seat, card: Card) -> Seat:
        """Do what a card says, and return who plays next."""
        victim = self.next_after(seat)
        if card is JOKER:
            self.announce(
                "crazy_eights.news.drew", who=victim, n=self.take(victim, CARDS_FOR_A_JOKER)
            )
            return self.next_after(victim)
        if card.rank is Rank.JACK:
            self.announce("crazy_eights.news.skipped", who=victim)
            return self.next_after(victim)
        if card.rank is Rank.TWO:
            self.debt += CARDS_FOR_A_TWO
        elif card.rank is Rank.ACE and self.players > 2:
            self.direction = -self.direction
            self.announce("crazy_eights.news.reversed", who=seat)
        return self.next_after(seat)

    def pay_debt(self, seat: Seat) -> None:
        self.announce("crazy_eights.news.drew", who=seat, n=self.take(seat, self.debt))
        self.debt = 0

    def hold_for_calls(self, seat: Seat) -> None:
        """The hold runs its length whatever is called, before it or during it."""
        self.exposed = None if seat in self.called else seat
        self.give_cue()
        self.wait_for_nobody()
        self.set_timer(HOLD, HOLD_MS)

    def call_last(self, seat: Seat) -> None:
        self.called = (*self.called, seat)
        if self.exposed == seat:
            self.exposed = None
        self.announce("crazy_eights.news.last", who=seat)

    def catch(self, seat: Seat) -> None:
        caught, self.exposed = self.exposed, None
        if caught is not None:
            drew = self.take(caught, CARDS_IF_CAUGHT)
            self.announce("crazy_eights.news.caught", who=seat, whom=caught, n=drew)

    # Scoring.

    def finish_round(self) -> None:
        self.wait_for_nobody()
        self.linger()
        self.last_hands = tuple([hand.cards for hand in self.hands])
        self.end_round(Entry(tuple([hand_value(cards) for cards in self.last_hands])))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals)
