"""The rules of Oh Hell: take exactly the tricks that you bid, in hands that grow and shrink."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, DECK_WITH_JOKERS, NO_SUIT, Suit
from ...engine.moves import Move, Verb
from ...engine.offers import Offer, any_word
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat
from ...mechanics.trick_game import PLAY, TRICK_VARIABLES, TrickGame
from ...mechanics.trumps import Ranking, with_trumps
from . import scoring
from .scoring import Entry, Options

BID: Final = Verb("bid")
_BIDS: Final[dict[int, Offer]] = {}


def bids_up_to(most: int, barred: int | None) -> Offer:
    key = most if barred is None else most + (barred + 1) * (scoring.MOST_CARDS + 1)
    if key not in _BIDS:
        _BIDS[key] = any_word(BID, [str(bid) for bid in range(most + 1) if bid != barred])
    return _BIDS[key]


class Phase(Word):
    BIDDING = auto()
    PLAYING = auto()


@final
class OhHell(TrickGame[Options, Entry]):
    """Oh Hell for three to seven. The jokers are wizards: the first in a trick takes it."""

    id: ClassVar = "oh_hell"
    public: ClassVar = ("phase", "hand_size", "trumps", "bids", *TRICK_VARIABLES)
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS if options.wizards else DECK)
        self.schedule: Final = scoring.schedule(players, options)
        self.phase = Phase.BIDDING
        self.hand_size = self.schedule[0]
        self.trumps: Suit = NO_SUIT
        self.bids: tuple[int | None, ...] = (None,) * players

    def deal(self) -> None:
        """The next card is turned for trumps. A wizard, or no card at all, means no trumps."""
        self.clear_tricks()
        self.hand_size = self.schedule[len(self.sheet)]
        self.deal_out(self.hands, self.hand_size)
        self.trumps = NO_SUIT
        if self.stock.cards:
            self.show(self.stock, len(self.stock) - 1)
            self.trumps = self.stock.top.suit
        self.bids = (None,) * self.players
        self.phase = Phase.BIDDING
        self.wait_for(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        if self.phase is Phase.PLAYING:
            return Offer(PLAY, pick=1, among=self.playable(seat))
        return bids_up_to(self.hand_size, self.barred_bid(seat))

    def barred_bid(self, seat: Seat) -> int | None:
        if seat != self.dealer:
            return None
        others_bid = sum(bid or 0 for bid in self.bids)
        return scoring.barred_bid(self.hand_size, others_bid, self.options)

    def ranking(self) -> Ranking:
        return with_trumps(self.trumps)

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if self.phase is Phase.PLAYING:
            return self.objection_to_card(seat, move) if seat in self.waiting else None
        if move.uses(PLAY):
            return Text("trick.refusal.bid_first")
        if seat not in self.waiting or not move.uses(BID):
            return None
        barred = self.barred_bid(seat)
        if barred is not None and move.words == (str(barred),):
            return Text("oh_hell.refusal.hook", bid=barred, n=self.hand_size)
        return Text("oh_hell.refusal.bid_range", n=self.hand_size)

    def apply(self, seat: Seat, move: Move) -> None:
        if self.phase is Phase.BIDDING:
            self.bid(seat, int(move.words[0]))
        else:
            self.play_card(seat, move.card)

    def bid(self, seat: Seat, tricks: int) -> None:
        """The dealer bids last, and then the first bidder leads."""
        self.bids = with_value(self.bids, seat, tricks)
        self.announce("trick.bids", who=seat, n=tricks)
        if seat == self.dealer:
            self.phase = Phase.PLAYING
            self.lead(self.left_of(seat))
        else:
            self.wait_for(self.left_of(seat))

    # Scoring.

    def entry(self) -> Entry:
        return Entry(tuple(bid or 0 for bid in self.bids), self.tricks_won)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.schedule)
