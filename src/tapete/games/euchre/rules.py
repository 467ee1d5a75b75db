"""The rules of Euchre: the side that chooses trumps must take three of the five tricks."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, NO_SUIT, SUITS, Cards, Rank, Suit
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Choice, Offer, any_word
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy
from ...mechanics.partners import partner_of
from ...mechanics.trick_game import PLAY, TRICK_VARIABLES, TrickGame
from ...mechanics.trumps import Ranking, with_bowers
from . import scoring
from .scoring import TRICKS, Entry, Options

PASS: Final = Verb("pass")
ORDER: Final = Verb("order")
CALL: Final = Verb("call")
DISCARD: Final = Verb("discard", others_see=OthersSee.VERB)

ALONE: Final = "alone"
GOING_ALONE: Final = Choice([ALONE])
PASS_OR_ORDER: Final = Offer(PASS) | Offer(ORDER) | any_word(ORDER, [ALONE])
# By who sits out, and then by who would lead.
TURNS_WITHOUT: Final = [
    [tuple(seat % 4 for seat in range(first, first + 4) if seat % 4 != out) for first in range(4)]
    for out in range(4)
]
NINE_TO_ACE: Final = Cards.collect([card for card in DECK if card.rank >= Rank.NINE])


class Phase(Word):
    ORDERING = auto()
    CALLING = auto()
    DISCARDING = auto()
    PLAYING = auto()


@final
class Euchre(TrickGame[Options, Entry]):
    """Euchre for two partnerships. The four cards left in the stock are the kitty."""

    id: ClassVar = "euchre"
    public: ClassVar = ("phase", "upcard", "trumps", "maker", "alone", *TRICK_VARIABLES)
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, NINE_TO_ACE)
        self.discard: Final = self.zone("discard", SeenBy.NOBODY)
        self.phase = Phase.ORDERING
        self.upcard = NINE_TO_ACE.lowest()
        self.trumps: Suit = NO_SUIT
        self.maker: Seat | None = None
        self.alone = False

    def deal(self) -> None:
        self.clear_tricks()
        self.deal_out(self.hands, TRICKS)
        self.show(self.stock, len(self.stock) - 1)
        self.upcard = self.stock.top
        self.trumps = NO_SUIT
        self.maker = None
        self.alone = False
        self.phase = Phase.ORDERING
        self.wait_for(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        match self.phase:
            case Phase.ORDERING:
                return PASS_OR_ORDER
            case Phase.CALLING:
                suits = Choice([suit.letter for suit in SUITS if suit is not self.upcard.suit])
                calls = Offer(CALL, then=(suits,)) | Offer(CALL, then=(suits, GOING_ALONE))
                stuck = self.options.stick_the_dealer and seat == self.dealer
                return calls if stuck else Offer(PASS) | calls
            case Phase.DISCARDING:
                return Offer(DISCARD, pick=1, among=self.hands[seat].cards)
            case Phase.PLAYING:
                return Offer(PLAY, pick=1, among=self.playable(seat))

    def ranking(self) -> Ranking:
        return with_bowers(self.trumps)

    def sits_out(self, seat: Seat) -> bool:
        return self.alone and partner_of(seat) == self.maker

    def turns_from(self, leader: Seat) -> tuple[Seat, ...]:
        if self.alone and self.maker is not None:
            return TURNS_WITHOUT[partner_of(self.maker)][leader]
        return self.seats_from(leader)

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            self.play_card(seat, move.card)
        elif move.uses(PASS):
            self.pass_turn(seat)
        elif move.uses(DISCARD):
            self.put(move.card, self.hands[seat], self.discard)
            self.begin_play()
        else:
            trumps = self.upcard.suit if move.uses(ORDER) else Suit.parse(move.words[0])
            self.make_trumps(seat, trumps, alone=ALONE in move.words)

    # Choosing trumps.

    def pass_turn(self, seat: Seat) -> None:
        """After one lap of passes the upcard is turned down. After two, the next seat deals."""
        if seat != self.dealer:
            self.announce_of(seat, "euchre.passes")
            self.wait_for(self.left_of(seat))
        elif self.phase is Phase.ORDERING:
            self.announce("euchre.turned_down", suit=self.upcard.suit)
            self.hide(self.stock)
            self.phase = Phase.CALLING
            self.wait_for(self.left_of(seat))
        else:
            self.announce("euchre.thrown_in")
            self.linger()
            self.end_round(self.entry())

    def make_trumps(self, seat: Seat, trumps: Suit, *, alone: bool) -> None:
        """An ordered upcard goes to the dealer, unless the dealer is to sit out."""
        self.trumps, self.maker, self.alone = trumps, seat, alone
        self.announce("euchre.goes_alone" if alone else "euchre.makes", who=seat, suit=trumps)
        self.linger()
        if self.phase is Phase.ORDERING and not self.sits_out(self.dealer):
            self.draw(self.stock, self.hands[self.dealer])
            self.phase = Phase.DISCARDING
            self.wait_for(self.dealer)
        else:
            self.hide(self.stock)
            self.begin_play()

    def begin_play(self) -> None:
        """The dealer's left leads, or against a lone hand, the loner's left."""
        maker = self.maker
        self.phase = Phase.PLAYING
        self.lead(self.left_of(maker if self.alone and maker is not None else self.dealer))

    # Refusing.

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if self.sits_out(seat):
            return Text("euchre.refusal.sitting_out")
        if self.maker is None and (move.uses(PLAY) or move.uses(DISCARD)):
            return Text("euchre.refusal.trumps_first")
        if seat not in self.waiting:
            return None
        match self.phase:
            case Phase.ORDERING:
                only = Text("euchre.refusal.only_the_upcard", suit=self.upcard.suit)
                return only if move.uses(CALL) else None
            case Phase.CALLING:
                return self.objection_to_call(move)
            case Phase.DISCARDING:
                if not move.uses(DISCARD):
                    return Text("euchre.refusal.discard_first")
                return None if move.cards <= self.hands[seat].cards else Text("refusal.not_in_hand")
            case Phase.PLAYING:
                return self.objection_to_bower(seat, move) or self.objection_to_card(seat, move)

    def objection_to_call(self, move: Move) -> Text | None:
        if move.uses(ORDER) or (move.uses(CALL) and self.upcard.suit.letter in move.words):
            return Text("euchre.refusal.turned_down", suit=self.upcard.suit)
        if move.uses(PASS) and not move.cards:
            return Text("euchre.refusal.stuck")
        return None

    def objection_to_bower(self, seat: Seat, move: Move) -> Text | None:
        """The left bower is not of the suit that it shows, which "follow suit" would not say."""
        if not (move.uses(PLAY) and move.size == 1 and move.cards <= self.hands[seat].cards):
            return None
        led, playable = self.ranking().suit_led(self.trick.order), self.playable(seat)
        if move.card.suit is led:
            return Text("euchre.refusal.bower_is_a_trump", card=move.card, suit=led)
        if not playable.of(led):
            return Text("euchre.refusal.bower_must_follow", card=playable.lowest(), suit=led)
        return None

    # Scoring.

    def entry(self) -> Entry:
        maker = self.maker
        if maker is None:
            return Entry(None)
        return Entry(maker, self.tricks_won[maker] + self.tricks_won[partner_of(maker)], self.alone)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet))
