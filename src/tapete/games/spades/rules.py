"""The rules of Spades: partners bid their tricks, and spades are always trumps."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, SPADES
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Offer, any_word
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy
from ...mechanics.partners import SIDES
from ...mechanics.trick_game import PLAY, TRICK_VARIABLES, TrickGame
from ...mechanics.tricks import Obligation, must_avoid
from ...mechanics.trumps import Ranking, with_trumps
from . import scoring
from .scoring import NIL_BID, TRICKS, Entry, Options

# Both leave the hand in its owner's view, so the table cannot tell one from the other.
LOOK: Final = Verb("look", others_see=OthersSee.NOTHING)
BLIND_NIL: Final = Verb("blind_nil", others_see=OthersSee.NOTHING)
NIL: Final = Verb("nil")
BID: Final = Verb("bid")

RANKING: Final = with_trumps(SPADES)
ANY_BID: Final = any_word(BID, [str(bid) for bid in range(1, TRICKS + 1)]) | Offer(NIL)
NO_SPADE_LEAD: Final = must_avoid(SPADES.cards, Text("spades.refusal.unbroken"))


class Phase(Word):
    LOOKING = auto()
    BIDDING = auto()
    PLAYING = auto()


@final
class Spades(TrickGame[Options, Entry]):
    """Spades for two partnerships."""

    id: ClassVar = "spades"
    public: ClassVar = ("phase", "bids", "blind", "spades_broken", *TRICK_VARIABLES)
    private: ClassVar = ("chose_blind",)
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.dealt: Final = self.zone_per_seat("dealt", SeenBy.NOBODY)
        self.phase = Phase.LOOKING
        self.bids: tuple[int | None, ...] = (None,) * players
        self.blind: tuple[Seat, ...] = ()  # Those whose Blind Nil has been announced.
        self.chose_blind: tuple[bool, ...] = (False,) * players
        self.spades_broken = False

    def deal(self) -> None:
        """Where Blind Nil is played, each hand lies face down until its owner has decided."""
        self.clear_tricks()
        self.bids = (None,) * self.players
        self.blind = ()
        self.chose_blind = (False,) * self.players
        self.spades_broken = False
        if self.options.blind_nil:
            self.deal_out(self.dealt)
            self.phase = Phase.LOOKING
            self.wait_for_everyone()
        else:
            self.deal_out(self.hands)
            self.ask_for_bid(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        match self.phase:
            case Phase.LOOKING:
                return Offer(LOOK) | Offer(BLIND_NIL)
            case Phase.BIDDING:
                return ANY_BID
            case Phase.PLAYING:
                return Offer(PLAY, pick=1, among=self.playable(seat))

    def ranking(self) -> Ranking:
        return RANKING

    def obligation(self) -> Obligation:
        if self.trick.order or self.spades_broken:
            return RANKING.duty_to_follow(self.trick.order)
        return NO_SPADE_LEAD

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if move.uses(BLIND_NIL) and not self.options.blind_nil:
            return Text("spades.refusal.no_blind_nil")
        if self.phase is Phase.LOOKING:
            if seat not in self.waiting:
                return Text("spades.refusal.others_deciding")
            deciding = move.uses(LOOK) or move.uses(BLIND_NIL)
            return None if deciding else Text("spades.refusal.look_first")
        if move.uses(BLIND_NIL):
            return Text("spades.refusal.already_looked")
        if self.phase is Phase.PLAYING:
            return self.objection_to_card(seat, move) if seat in self.waiting else None
        if move.uses(PLAY):
            return Text("trick.refusal.bid_first")
        if seat in self.waiting and move.uses(BID):
            return Text("spades.refusal.bid_range")
        return None

    def apply(self, seat: Seat, move: Move) -> None:
        match self.phase:
            case Phase.LOOKING:
                self.pick_up(seat, blind=move.uses(BLIND_NIL))
            case Phase.BIDDING:
                self.bid(seat, NIL_BID if move.uses(NIL) else int(move.words[0]))
            case Phase.PLAYING:
                self.play(seat, move)

    # Bidding.

    def pick_up(self, seat: Seat, *, blind: bool) -> None:
        if blind:
            self.chose_blind = with_value(self.chose_blind, seat, True)
        self.sweep(self.dealt[seat], self.hands[seat])
        self.stop_waiting_for(seat)
        if not self.waiting:
            self.ask_for_bid(self.left_of(self.dealer))

    def ask_for_bid(self, seat: Seat) -> None:
        """A Blind Nil is announced only now, in its turn."""
        self.phase = Phase.BIDDING
        if self.chose_blind[seat]:
            self.blind = (*self.blind, seat)
            self.bid(seat, NIL_BID)
        else:
            self.wait_for(seat)

    def bid(self, seat: Seat, tricks: int) -> None:
        self.bids = with_value(self.bids, seat, tricks)
        if tricks == NIL_BID:
            self.announce("spades.blind_nil" if seat in self.blind else "spades.nil", who=seat)
        else:
            self.announce("trick.bids", who=seat, n=tricks)
        if seat == self.dealer:
            self.phase = Phase.PLAYING
            self.lead(self.left_of(seat))
        else:
            self.ask_for_bid(self.left_of(seat))

    # Playing and scoring.

    def play(self, seat: Seat, move: Move) -> None:
        """Any spade breaks spades, even one that had to be led."""
        self.play_card(seat, move.card)
        if move.card.suit is SPADES:
            self.spades_broken = True

    def entry(self) -> Entry:
        return Entry(tuple(bid or NIL_BID for bid in self.bids), self.tricks_won, self.blind)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, [scoring.bags_in(self.totals[side[0]]) for side in SIDES])

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.options)
