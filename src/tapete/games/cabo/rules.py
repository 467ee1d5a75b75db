"""The rules of Cabo: improve a row of cards that you cannot see, and call when it is the lowest."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK_WITH_JOKERS, Card
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer, any_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import NOBODY, Seat, SeenBy, Zone
from . import scoring
from .faces import Power, is_red_king, power_of, value
from .scoring import Entry, Options
from .slots import Slot, slot_named, word_for

LOOK: Final = Verb("look")
DRAW: Final = Verb("draw")
TAKE: Final = Verb("take")
CABO: Final = Verb("cabo")
REPLACE: Final = Verb("replace")
DISCARD: Final = Verb("discard")
POWER: Final = Verb("power")
PEEK: Final = Verb("peek")
SPY: Final = Verb("spy")
TRADE: Final = Verb("trade")
DONE: Final = Verb("done")

ROW_LENGTH: Final = 4
FIRST_LOOK: Final = 2
MOST_EQUAL: Final = 4
MAX_LAPS: Final = 50

EXPOSURE_MS: Final = 3500
TRADE_MS: Final = 2000
REVEAL_MS: Final = 4000


class Phase(Word):
    LOOKING = auto()  # Everyone looks at two of their cards.
    STARTING = auto()  # A turn begins.
    DRAWN = auto()  # With a card from the stock.
    TAKEN = auto()  # With a card from the discards.
    AIMING = auto()  # Choosing where to use the power of the card just discarded.
    PEEKING = auto()  # Looking at a card by a power.
    EXPOSED = auto()  # Everyone sees the cards of a failed match.
    REVEALED = auto()  # The round is over.


@final
class Cabo(Game[Options, Entry]):
    """Cabo for two to six. `touched` are the slots that the latest move looked at or changed."""

    id: ClassVar = "cabo"
    lowest_wins: ClassVar = True
    public: ClassVar = ("phase", "turn", "turns_played", "caller", "touched", "last_rows")
    records: ClassVar = (Phase, Slot, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS)
        self.rows: Final = self.zone_per_seat("row", SeenBy.NOBODY, ordered=True)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER, ordered=True)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, depth=1)
        self.phase = Phase.LOOKING
        self.turn: Seat = 0
        self.turns_played = 0
        self.caller: Seat | None = None
        self.touched: tuple[Slot, ...] = ()
        self.last_rows: tuple[tuple[Card, ...], ...] = ()

    def deal(self) -> None:
        self.deal_out(self.rows, ROW_LENGTH)
        self.draw(self.stock, self.discards)
        self.phase, self.turn = Phase.LOOKING, self.left_of(self.dealer)
        self.turns_played, self.caller = 0, None
        self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        match self.phase:
            case Phase.LOOKING if not self.is_looking(seat):
                return Offer(LOOK, then=(Choice(self.own_slots(seat), FIRST_LOOK),))
            case Phase.STARTING:
                drawing = Offer(DRAW) | Offer(TAKE)
                return drawing | Offer(CABO) if self.caller is None else drawing
            case Phase.DRAWN:
                offers = self.replacements(seat) | Offer(DISCARD)
                return offers | Offer(POWER) if self.aims(seat, self.hands[seat].top) else offers
            case Phase.TAKEN:
                return self.replacements(seat)
            case Phase.AIMING:
                return self.aims(seat, self.discards.top) | Offer(DONE)
            case Phase.PEEKING if self.power(self.discards.top) is Power.SPY_AND_TRADE:
                seen = Choice([word_for(self.touched[0], seat)])
                return Offer(TRADE, then=(Choice(self.own_slots(seat)), seen)) | Offer(DONE)
        return Offer(DONE)

    def replacements(self, seat: Seat) -> Offer:
        own, sizes = self.own_slots(seat), range(1, MOST_EQUAL + 1)
        return any_of([Offer(REPLACE, then=(Choice(own, size, size > 1),)) for size in sizes])

    def aims(self, seat: Seat, card: Card) -> Offer:
        """The ways to use the power of `card`."""
        power = self.power(card)
        if power is None:
            return any_of([])
        if power is Power.PEEK:
            return Offer(PEEK, then=(Choice(self.own_slots(seat)),))
        if power is Power.TRADE:
            return Offer(TRADE, then=(Choice(self.own_slots(seat)), Choice(self.targets(seat))))
        return Offer(SPY, then=(Choice(self.targets(seat)),))

    def power(self, card: Card) -> Power | None:
        return power_of(card, self.options.red_king_has_power)

    def own_slots(self, seat: Seat) -> list[str]:
        return [word_for(Slot(seat, at), seat) for at in range(len(self.rows[seat]))]

    def targets(self, seat: Seat) -> list[str]:
        """The rivals' slots. Those of whoever called Cabo are locked."""
        rivals = [rival for rival in range(self.players) if rival not in (seat, self.caller)]
        return [word_for(Slot(r, at), seat) for r in rivals for at in range(len(self.rows[r]))]

    def is_looking(self, seat: Seat) -> bool:
        return any(audience != NOBODY for audience in self.rows[seat].shown)

    # Why not.

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if self.phase is Phase.EXPOSED:
            return Text("cabo.refusal.exposed")
        if seat == self.caller:
            return Text("cabo.refusal.you_called")
        if self.phase is Phase.LOOKING and seat not in self.waiting:
            return Text("cabo.refusal.others_looking")
        if seat not in self.waiting:
            return None
        if self.caller is not None:
            if move.uses(CABO):
                return Text("cabo.refusal.already_called", who=self.caller)
            if any(word.startswith(f"{self.caller}.") for word in move.words):
                return Text("cabo.refusal.locked", who=self.caller)
        if any(move.uses(offer.verb) for offer in self.offers(seat).alternatives()):
            return self.wrong_slots(seat, move)
        return self.wrong_verb(seat, move)

    def wrong_verb(self, seat: Seat, move: Move) -> Text:
        if self.phase is Phase.LOOKING and not self.is_looking(seat):
            return Text("cabo.refusal.look_first")
        if move.uses(LOOK):
            return Text("cabo.refusal.look_once")
        if self.phase in (Phase.LOOKING, Phase.PEEKING):
            return Text("cabo.refusal.still_looking")
        if self.phase is Phase.STARTING:
            return Text("cabo.refusal.draw_first")
        if move.uses(CABO):
            return Text("cabo.refusal.too_late_to_call")
        if move.uses(DRAW) or move.uses(TAKE):
            return Text("cabo.refusal.already_drawn")
        if self.phase is Phase.TAKEN:
            return Text("cabo.refusal.must_replace")
        if self.phase is Phase.AIMING:
            return self.what_the_power_does()
        card = self.hands[seat].top
        if not move.uses(POWER):
            return Text("cabo.refusal.replace_or_discard")
        if self.power(card) is not None:
            return Text("cabo.refusal.no_target")
        return Text("cabo.refusal.red_king" if is_red_king(card) else "cabo.refusal.no_power")

    def wrong_slots(self, seat: Seat, move: Move) -> Text | None:
        own, words = self.own_slots(seat), move.words
        if move.uses(TRADE) and self.phase is Phase.PEEKING:
            return Text("cabo.refusal.trade_what_you_saw")
        if move.uses(PEEK) or move.uses(SPY) or move.uses(TRADE):
            return self.what_the_power_does()
        if not (move.uses(LOOK) or move.uses(REPLACE)):
            return None
        if move.cards or not words or any(word not in own for word in words):
            return Text("cabo.refusal.own_slots", n=len(own))
        if len(set(words)) < len(words):
            return Text("cabo.refusal.named_twice")
        return Text("cabo.refusal.look_at_two" if move.uses(LOOK) else "cabo.refusal.too_many")

    def what_the_power_does(self) -> Text:
        card = self.discards.top
        if self.power(card) is Power.PEEK:
            return Text("cabo.refusal.only_peek", card=card)
        trades = self.power(card) is Power.TRADE
        return Text("cabo.refusal.only_trade" if trades else "cabo.refusal.only_spy", card=card)

    # Playing.

    def apply(self, seat: Seat, move: Move) -> None:
        slots = [slot_named(word, seat) for word in move.words]
        if self.phase is Phase.LOOKING:
            self.first_look(seat, slots)
        elif self.phase is Phase.STARTING:
            self.start_turn(seat, move)
        elif move.uses(REPLACE):
            self.replace(seat, [slot.at for slot in slots])
        elif move.uses(POWER):
            self.draw(self.hands[seat], self.discards)
            self.phase = Phase.AIMING
        elif move.uses(DISCARD):
            self.draw(self.hands[seat], self.discards)
            self.announce("cabo.news.discarded", who=seat)
            self.end_turn()
        elif move.uses(TRADE):
            self.trade(slots[0], slots[1])
        elif move.uses(DONE):
            self.end_turn()
        else:
            self.peek(seat, slots[0])

    def first_look(self, seat: Seat, slots: list[Slot]) -> None:
        """The cards stay in view until their owner is done, which names no slots."""
        for slot in slots:
            self.show(self.rows[seat], slot.at, to=seat)
        if not slots:
            self.hide(self.rows[seat])
            self.stop_waiting_for(seat)
        if not self.waiting:
            self.phase = Phase.STARTING
            self.wait_for(self.turn)

    def start_turn(self, seat: Seat, move: Move) -> None:
        self.touched = ()
        if move.uses(CABO):
            self.caller = seat
            self.announce("cabo.news.called", who=seat)
            self.linger()
            self.end_turn()
        elif move.uses(TAKE):
            self.draw(self.discards, self.hands[seat], face_up=True)
            self.phase = Phase.TAKEN
        elif self.draw_from_stock(self.hands[seat]):
            self.phase = Phase.DRAWN
        else:
            self.stop_short("cabo.news.out_of_cards")

    def draw_from_stock(self, target: Zone) -> bool:
        """Whether there was a card to draw."""
        if not self.stock.cards:
            if len(self.discards) < 2:
                return False
            self.recycle(self.discards)
            self.announce("cabo.news.recycled")
        self.draw(self.stock, target)
        return True

    def replace(self, seat: Seat, named: list[int]) -> None:
        """The new card takes the first place named. The last card named tops the discards."""
        row, first, others = self.rows[seat], named[0], named[1:]
        if any(row.order[at].rank is not row.order[first].rank for at in others):
            self.fail_to_match(seat, named)
            return
        self.shift(row, first, self.discards)
        self.shift(self.hands[seat], 0, row, first)
        places = list(range(len(row)))
        for at in others:
            self.shift(row, places.index(at), self.discards)
            places.remove(at)
        self.touched = (Slot(seat, places.index(first)),)
        if others:
            self.announce("cabo.news.matched", who=seat, n=len(named))
            self.linger()
        else:
            self.announce("cabo.news.replaced", who=seat, n=first + 1)
        self.end_turn()

    def fail_to_match(self, seat: Seat, named: list[int]) -> None:
        for at in named:
            self.show(self.rows[seat], at)
        self.draw(self.hands[seat], self.discards)
        self.announce("cabo.news.failed", who=seat)
        self.phase = Phase.EXPOSED
        self.wait_for_nobody()
        self.set_timer("exposure", EXPOSURE_MS)

    def on_timer(self, name: str) -> None:
        """The cards of a failed match are turned down, and the penalty card joins them."""
        row = self.rows[self.turn]
        if self.draw_from_stock(row):
            self.touched = (Slot(self.turn, len(row) - 1),)
            self.end_turn()
        else:
            self.stop_short("cabo.news.out_of_cards")

    def peek(self, seat: Seat, slot: Slot) -> None:
        self.show(self.rows[slot.seat], slot.at, to=seat)
        self.phase, self.touched = Phase.PEEKING, (slot,)
        if slot.seat == seat:
            self.announce("cabo.news.peeked", who=seat, n=slot.at + 1)
        else:
            self.announce("cabo.news.spied", who=seat, whom=slot.seat, n=slot.at + 1)

    def trade(self, own: Slot, other: Slot) -> None:
        self.swap(self.rows[own.seat], own.at, self.rows[other.seat], other.at)
        self.touched = (own, other)
        self.announce(
            "cabo.news.traded", who=own.seat, whom=other.seat, given=own.at + 1, got=other.at + 1
        )
        self.linger(TRADE_MS)
        self.end_turn()

    def end_turn(self) -> None:
        for row in self.rows:
            self.hide(row)
        self.turns_played += 1
        self.turn = self.left_of(self.turn)
        if self.turn == self.caller:
            self.reveal("cabo.news.reveal")
        elif self.caller is None and self.turns_played >= MAX_LAPS * self.players:
            self.stop_short("cabo.news.nobody_called")
        else:
            self.phase = Phase.STARTING
            self.wait_for(self.turn)

    # Scoring.

    def stop_short(self, reason: str) -> None:
        """A round that cannot go on is scored as if nobody had called."""
        self.caller = None
        self.reveal(reason)

    def reveal(self, news: str) -> None:
        for row in self.rows:
            for at in range(len(row)):
                self.show(row, at)
        self.phase, self.touched = Phase.REVEALED, ()
        self.last_rows = tuple([tuple(row.order) for row in self.rows])
        self.wait_for_nobody()
        self.announce(news)
        self.linger(REVEAL_MS)
        sums = [sum([value(card) for card in row.order]) for row in self.rows]
        self.end_round(Entry(tuple(sums), self.caller))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.totals, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet))
