"""The rules of Palace: match or top the pile, from your hand, then face up, and at last blind."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, NO_CARDS, Card, Cards
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer, any_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy, Zone, holder
from . import scoring
from .pile import OF_RANK, WILD, burns, cards_fitting, worth
from .scoring import CHOSEN, Entry, Options

TRADE: Final = Verb("trade")
READY: Final = Verb("ready")
VOTE: Final = Verb("vote")
ABSTAIN: Final = Verb("abstain")
PLAY: Final = Verb("play")
FLIP: Final = Verb("flip")
TAKE: Final = Verb("take")

LAYER: Final = 3  # Cards in each of the three: blind, face up and in hand.
SLOTS: Final = ("1", "2", "3")
MAX_TURNS: Final = 1000  # The same cards can be picked up for ever.
BURN_LINGER_MS: Final = 1100


class Phase(Word):
    TRADING = auto()
    VOTING = auto()
    PLAYING = auto()


@final
class Palace(Game[Options, Entry]):
    """Palace for two to five, in a single deal."""

    id: ClassVar = "palace"
    public: ClassVar = ("phase", "laid", "blind_slots", "votes", "out", "turns")
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.face_up: Final = self.zone_per_seat("face_up", SeenBy.EVERYONE)
        self.blind: Final = self.zone_per_seat("blind", SeenBy.NOBODY, ordered=True)
        self.pile: Final = self.zone("pile", SeenBy.EVERYONE, ordered=True)
        self.burnt: Final = self.zone("burnt", SeenBy.NOBODY)
        self.phase = Phase.TRADING
        # By seat: the card that was laid face up on each slot, and the slots still blind.
        self.laid: tuple[tuple[Card, ...], ...] = ((),) * players
        self.blind_slots: tuple[tuple[str, ...], ...] = (SLOTS,) * players
        self.votes: tuple[int, ...] = (0,) * players
        self.out: tuple[Seat, ...] = ()
        self.turns = 0

    def deal(self) -> None:
        for layer in (self.blind, self.face_up, self.hands):
            self.deal_out(layer, LAYER)
        self.laid = tuple([tuple(zone.cards.listed()) for zone in self.face_up])
        self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        match self.phase:
            case Phase.TRADING:
                hand = self.hands[seat].cards
                return Offer(TRADE, pick=1, among=hand, then=(Choice(list(SLOTS)),)) | Offer(READY)
            case Phase.VOTING:
                seats = Choice([str(each) for each in range(self.players)])
                return Offer(VOTE, then=(seats,)) | Offer(ABSTAIN)
            case Phase.PLAYING:
                plays = self.plays(seat)
                if not plays or (self.options.voluntary_pickup and self.pile.cards):
                    plays.append(Offer(TAKE))
                return any_of(plays)

    def plays(self, seat: Seat) -> list[Offer]:
        """One blind card, or any number of one rank that fits."""
        layer = self.layer(seat)
        if layer is self.blind[seat]:
            return [Offer(FLIP, then=(Choice(list(self.blind_slots[seat])),))]
        plays: list[Offer] = []
        left = layer.cards & self.fitting()
        while left:
            same = left & OF_RANK[left.lowest().rank]
            plays.extend([Offer(PLAY, count, same) for count in range(1, len(same) + 1)])
            left = left - same
        return plays

    def layer(self, seat: Seat) -> Zone:
        """Where a seat must play from."""
        if self.hands[seat].cards:
            return self.hands[seat]
        return self.face_up[seat] if self.face_up[seat].cards else self.blind[seat]

    def fitting(self) -> Cards:
        return cards_fitting(self.pile.top if self.pile.cards else None)

    def objection(self, seat: Seat, move: Move) -> Text | None:
        in_play = move.uses(PLAY) or move.uses(FLIP) or move.uses(TAKE)
        if self.phase is Phase.TRADING:
            if seat not in self.waiting:
                return Text("palace.refusal.already_ready")
            if in_play:
                return Text("palace.refusal.trade_first")
            return Text("palace.refusal.how_to_trade") if move.uses(TRADE) else None
        if move.uses(TRADE):
            return Text("palace.refusal.trading_over")
        if self.phase is Phase.VOTING:
            return Text("palace.refusal.vote_first") if in_play else None
        if seat in self.out:
            return Text("palace.refusal.out")
        return self.objection_in_play(seat, move) if in_play and seat in self.waiting else None

    def objection_in_play(self, seat: Seat, move: Move) -> Text | None:
        layer, hand, face_up = self.layer(seat), self.hands[seat], self.face_up[seat]
        if move.uses(TAKE):
            if not self.pile.cards:
                return Text("palace.refusal.empty_pile")
            return None if self.options.voluntary_pickup else Text("palace.refusal.must_play")
        if layer is self.blind[seat]:
            return Text("palace.refusal.pick_a_blind_card")
        if layer is hand and (move.uses(FLIP) or move.cards & face_up.cards):
            return Text("palace.refusal.hand_first")
        if move.uses(FLIP):
            return Text("palace.refusal.face_up_first")
        if not move.cards <= layer.cards:
            return Text("palace.refusal.not_yours")
        if not move.cards or not move.cards <= OF_RANK[move.cards.lowest().rank]:
            return Text("palace.refusal.one_rank")
        if not move.cards <= self.fitting():
            return Text("palace.refusal.too_low", card=self.pile.top)
        return None

    def move_on_timeout(self, seat: Seat) -> Move | None:
        """A bot would trade one card at a time, and the table would wait for each."""
        return READY.bare if self.phase is Phase.TRADING and seat in self.waiting else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            self.give(move.cards, self.layer(seat), self.pile)
            self.finish_play(seat)
        elif move.uses(TAKE):
            self.give_up(seat)
        elif move.uses(FLIP):
            self.flip(seat, move.words[0])
        elif move.uses(TRADE):
            self.trade(seat, move.card, SLOTS.index(move.words[0]))
        else:
            if move.uses(VOTE):
                self.vote_for(int(move.words[0]))
            self.stop_waiting_for(seat)
            if not self.waiting:
                self.everyone_is_ready()

    # Before play.

    def trade(self, seat: Seat, card: Card, slot: int) -> None:
        old = self.laid[seat][slot]
        self.put(old, self.face_up[seat], self.hands[seat])
        self.put(card, self.hands[seat], self.face_up[seat])
        self.laid = tuple(
            [tuple([card if each is old else each for each in row]) for row in self.laid]
        )

    def vote_for(self, chosen: Seat) -> None:
        self.votes = with_value(self.votes, chosen, self.votes[chosen] + 1)

    def everyone_is_ready(self) -> None:
        self.give_cue()
        if self.phase is Phase.TRADING and self.options.first_player == CHOSEN:
            self.phase = Phase.VOTING
            self.wait_for_everyone()
            return
        first = self.most_voted() if self.phase is Phase.VOTING else self.holder_of_lowest()
        self.phase = Phase.PLAYING
        self.announce("palace.news.first", who=first)
        self.wait_for(first)

    def most_voted(self) -> Seat:
        """A tie goes to the seat nearest the dealer's left."""
        most = max(self.votes)
        tied = [seat for seat in self.seats_after(self.dealer) if self.votes[seat] == most]
        return tied[0]

    def holder_of_lowest(self) -> Seat:
        ordinary = NO_CARDS
        for hand in self.hands:
            ordinary = ordinary | (hand.cards - WILD)
        if not ordinary:
            return self.left_of(self.dealer)
        return holder(min(ordinary.listed(), key=worth), self.hands)

    # A turn.

    def flip(self, seat: Seat, slot: str) -> None:
        fitting, slots = self.fitting(), list(self.blind_slots)
        card = self.shift(self.blind[seat], slots[seat].index(slot), self.pile)
        slots[seat] = tuple([other for other in slots[seat] if other != slot])
        self.blind_slots = tuple(slots)
        if card in fitting:
            self.announce("palace.news.lucky", who=seat, card=card)
            self.finish_play(seat)
        else:
            self.announce("palace.news.unlucky", who=seat, card=card, n=len(self.pile))
            self.linger()
            self.pick_up(seat)

    def give_up(self, seat: Seat) -> None:
        if not self.options.voluntary_pickup:
            self.show_lack(self.hands[seat], self.fitting())
        self.announce("palace.news.took", who=seat, n=len(self.pile))
        self.pick_up(seat)

    def pick_up(self, seat: Seat) -> None:
        self.sweep(self.pile, self.hands[seat])
        self.pass_turn(self.left_of(seat))

    def finish_play(self, seat: Seat) -> None:
        """Whoever burns the pile plays again, after drawing."""
        burning = burns(self.pile.order)
        if burning:
            self.announce("palace.news.burnt", who=seat)
            self.linger(BURN_LINGER_MS)
            self.sweep(self.pile, self.burnt)
        while self.stock.cards and len(self.hands[seat]) < LAYER:
            self.draw(self.stock, self.hands[seat])
        if not self.layer(seat).cards:
            self.out = (*self.out, seat)
            self.announce("palace.news.out", who=seat)
        self.pass_turn(seat if burning else self.left_of(seat))

    def pass_turn(self, seat: Seat) -> None:
        """To `seat`, or the first after it that is still in."""
        self.turns += 1
        if len(self.out) == self.players - 1 or self.turns >= MAX_TURNS:
            self.finish_round()
            return
        while seat in self.out:
            seat = self.left_of(seat)
        self.wait_for(seat)

    # Scoring.

    def finish_round(self) -> None:
        held = [
            len(self.hands[seat]) + len(self.face_up[seat]) + len(self.blind[seat])
            for seat in range(self.players)
        ]
        self.end_round(Entry(self.out, tuple(held)))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.sheet[-1].entry) if self.sheet else []

    def next_dealer(self) -> Seat:
        return scoring.next_dealer(self.sheet[-1].entry, self.dealer) if self.sheet else self.dealer
