"""The rules of Gin Rummy: draw and discard until your hand is melded enough to knock."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, Card
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import NOTHING, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy
from ...mechanics.melds import Melding, Showdown, deadwood, discards_leaving, settle
from . import scoring
from .scoring import Entry, Options

DRAW: Final = Verb("draw")
TAKE: Final = Verb("take")
PASS: Final = Verb("pass")
DISCARD: Final = Verb("discard")
KNOCK: Final = Verb("knock", others_see=OthersSee.VERB)
DRAW_OR_TAKE: Final = Offer(DRAW) | Offer(TAKE)

HAND_SIZE: Final = 10
KNOCK_LIMIT: Final = 10
DEAD_STOCK: Final = 2  # Cards that are never drawn.
MAX_TAKES_RUNNING: Final = 50

KNOCK_MS: Final = 2000
SHOWDOWN_MS: Final = 5000


class Phase(Word):
    OFFERED = auto()  # The first upcard may be taken or passed.
    REFUSED = auto()  # Both passed it, so the first draw is from the stock.
    DRAWING = auto()
    DISCARDING = auto()
    SHOWDOWN = auto()


@final
class GinRummy(Game[Options, Entry]):
    """Gin Rummy for two. `showdown` is how the last hand ended, unless it was void."""

    id: ClassVar = "gin_rummy"
    public: ClassVar = ("phase", "just_taken", "takes_running", "knocker", "showdown")
    private: ClassVar = ("drawn",)
    records: ClassVar = (Phase, Melding, Showdown, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, depth=1)
        self.knock_card: Final = self.zone("knock_card", SeenBy.NOBODY)
        self.shown: Final = self.zone_per_seat("shown", SeenBy.EVERYONE)
        self.phase = Phase.OFFERED
        self.just_taken: Card | None = None
        self.takes_running = 0
        self.knocker: Seat | None = None
        self.showdown: Showdown | None = None
        self.drawn: tuple[Card | None, ...] = (None,) * players

    def deal(self) -> None:
        self.deal_out(self.hands, HAND_SIZE)
        self.draw(self.stock, self.discards)
        self.phase, self.takes_running = Phase.OFFERED, 0
        self.wait_for(self.left_of(self.dealer))

    def next_dealer(self) -> Seat:
        return scoring.next_dealer(self.dealer, self.knocker)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        match self.phase:
            case Phase.OFFERED:
                return Offer(TAKE) | Offer(PASS)
            case Phase.REFUSED:
                return Offer(DRAW)
            case Phase.DRAWING:
                return DRAW_OR_TAKE
            case Phase.DISCARDING:
                hand = self.hands[seat].cards
                free = hand if self.just_taken is None else hand.without(self.just_taken)
                knocks = discards_leaving(hand, KNOCK_LIMIT) & free
                knocking = Offer(KNOCK, pick=1, among=knocks) if knocks else None
                return Offer(DISCARD, pick=1, among=free, other=knocking)
        return NOTHING

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if seat not in self.waiting:
            return None
        sheds = move.uses(DISCARD) or move.uses(KNOCK)
        if move.uses(PASS) and self.phase is not Phase.OFFERED:
            return Text("gin_rummy.refusal.no_passing")
        if self.phase is Phase.DISCARDING:
            if move.uses(DRAW) or move.uses(TAKE):
                return Text("gin_rummy.refusal.already_drawn")
            return self.wrong_discard(seat, move) if sheds else None
        if self.phase is Phase.OFFERED and (sheds or move.uses(DRAW)):
            return Text("gin_rummy.refusal.take_or_pass")
        if self.phase is Phase.REFUSED and move.uses(TAKE):
            return Text("gin_rummy.refusal.both_passed")
        return Text("gin_rummy.refusal.draw_first") if sheds else None

    def wrong_discard(self, seat: Seat, move: Move) -> Text:
        hand = self.hands[seat].cards
        if not move.cards <= hand:
            return Text("refusal.not_in_hand")
        if len(move.cards) != 1:
            return Text("refusal.pick_exactly", n=1)
        if move.card is self.just_taken:
            return Text("gin_rummy.refusal.just_taken", card=move.card)
        left = deadwood(hand.without(move.card))
        return Text("gin_rummy.refusal.too_much_deadwood", card=move.card, n=left, most=KNOCK_LIMIT)

    # Playing.

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PASS):
            self.pass_upcard(seat)
        elif move.uses(DRAW):
            self.takes_running = 0
            self.hold(seat, self.draw(self.stock, self.hands[seat]))
        elif move.uses(TAKE):
            card = self.draw(self.discards, self.hands[seat])
            self.just_taken = card
            self.takes_running += 1
            self.announce("gin_rummy.news.took", who=seat, card=card)
            self.hold(seat, card)
        else:
            self.just_taken, self.drawn = None, (None,) * self.players
            if move.uses(KNOCK):
                self.knock(seat, move.card)
            else:
                self.discard(seat, move.card)

    def pass_upcard(self, seat: Seat) -> None:
        self.announce("gin_rummy.news.passed", who=seat)
        if seat == self.dealer:
            self.phase = Phase.REFUSED
        self.wait_for(self.left_of(seat))

    def hold(self, seat: Seat, card: Card) -> None:
        self.drawn = tuple([card if each == seat else None for each in range(self.players)])
        self.phase = Phase.DISCARDING

    def discard(self, seat: Seat, card: Card) -> None:
        self.put(card, self.hands[seat], self.discards)
        self.phase = Phase.DRAWING
        if len(self.stock) <= DEAD_STOCK:
            self.void_hand("gin_rummy.news.stock_ran_out")
        elif self.takes_running >= MAX_TAKES_RUNNING:
            self.void_hand("gin_rummy.news.stalled")
        else:
            self.wait_for(self.left_of(seat))

    # Scoring.

    def void_hand(self, news: str) -> None:
        self.knocker, self.showdown = None, None
        self.wait_for_nobody()
        self.announce(news)
        self.linger(KNOCK_MS)
        self.end_round(Entry())

    def knock(self, seat: Seat, card: Card) -> None:
        """The last discard goes face down, and both hands are shown."""
        self.put(card, self.hands[seat], self.knock_card)
        showdown = settle(self.hands[seat].cards, self.hands[self.left_of(seat)].cards)
        entry = Entry(seat, showdown.knocker.deadwood, showdown.defender.deadwood)
        for each, hand in enumerate(self.hands):
            self.sweep(hand, self.shown[each])
        self.phase, self.knocker, self.showdown = Phase.SHOWDOWN, seat, showdown
        self.wait_for_nobody()
        if entry.knocker_deadwood == 0:
            self.announce("gin_rummy.news.gin", who=seat)
        else:
            self.announce("gin_rummy.news.knocked", who=seat, n=entry.knocker_deadwood)
        if scoring.is_undercut(entry):
            self.linger(KNOCK_MS)
            self.announce(
                "gin_rummy.news.undercut", who=self.left_of(seat), n=entry.defender_deadwood
            )
        self.linger(SHOWDOWN_MS)
        self.end_round(entry)

    def entries(self) -> list[Entry]:
        return [row.entry for row in self.sheet]

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.entries(), self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries(), self.totals, self.options)
