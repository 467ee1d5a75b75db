"""The rules of Hearts: pass three cards, then avoid taking hearts and the Q♠."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import CLUBS, DECK, HEARTS, NO_CARDS, Card, Cards
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy, holder
from ...mechanics.tricks import (
    ANY_CARD,
    Obligation,
    must_avoid,
    must_follow,
    must_play,
    winning_position,
)
from . import scoring
from .scoring import Entry, Options

PASS: Final = Verb("pass", others_see=OthersSee.VERB)
PLAY: Final = Verb("play")
ADD: Final = Verb("add")
SUBTRACT: Final = Verb("subtract")

QUEEN_OF_SPADES: Final = Card.parse("Qs")
JACK_OF_DIAMONDS: Final = Card.parse("Jd")
PENALTY_CARDS: Final = HEARTS.cards | QUEEN_OF_SPADES.alone
DECK_FOR: Final = {3: DECK - Cards.parse("2d"), 4: DECK, 5: DECK - Cards.parse("2d 2c")}

CARDS_PASSED: Final = 3
LEFT: Final = 1  # Where they go, in seats to the left.
RIGHT: Final = -1
ACROSS: Final = 2
NO_PASS: Final = 0

NO_EARLY_PENALTY: Final = must_avoid(PENALTY_CARDS, Text("hearts.refusal.first_trick"))
FIRST_TRICK: Final = must_follow(CLUBS).failing_that(NO_EARLY_PENALTY)
NO_HEART_LEAD: Final = must_avoid(HEARTS.cards, Text("hearts.refusal.unbroken"))


def direction_of_pass(players: int, rounds: int) -> int:
    """Passes go left, right, across, then not at all. Only with four does anyone sit across."""
    cycle = [LEFT, RIGHT, ACROSS, NO_PASS] if players == 4 else [LEFT, RIGHT, NO_PASS]
    return cycle[rounds % len(cycle)]


class Phase(Word):
    PASSING = auto()
    PLAYING = auto()
    CHOOSING_MOON = auto()


@final
class Hearts(Game[Options, Entry]):
    """Hearts for three to five. There are no trumps, and aces are high."""

    id: ClassVar = "hearts"
    lowest_wins: ClassVar = True
    public: ClassVar = (
        "phase",
        "pass_direction",
        "leader",
        "tricks_played",
        "hearts_broken",
        "last_trick",
        "last_leader",
    )
    private: ClassVar = ("received",)
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_FOR[players])
        lowest_club = self.deck.of(CLUBS).lowest()
        self.lowest_club: Final = lowest_club
        self.opening: Final = must_play(
            lowest_club.alone, Text("hearts.refusal.opening", card=lowest_club)
        )
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.passed: Final = self.zone_per_seat("passed", SeenBy.OWNER)
        self.taken: Final = self.zone_per_seat("taken", SeenBy.NOBODY)
        self.trick: Final = self.zone("trick", SeenBy.EVERYONE, ordered=True)
        self.phase = Phase.PASSING
        self.pass_direction = LEFT
        self.leader: Seat = 0
        self.tricks_played = 0
        self.hearts_broken = False
        self.last_trick: tuple[Card, ...] = ()
        self.last_leader: Seat = 0
        self.received: tuple[Cards, ...] = (NO_CARDS,) * players

    def deal(self) -> None:
        self.deal_out(self.hands)
        self.tricks_played = 0
        self.hearts_broken = False
        self.received = (NO_CARDS,) * self.players
        self.pass_direction = direction_of_pass(self.players, len(self.sheet))
        if self.pass_direction == NO_PASS:
            self.begin_play()
        else:
            self.phase = Phase.PASSING
            self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        hand = self.hands[seat].cards
        match self.phase:
            case Phase.PASSING:
                return Offer(PASS, pick=CARDS_PASSED, among=hand)
            case Phase.PLAYING:
                return Offer(PLAY, pick=1, among=self.obligation().playable(hand))
            case Phase.CHOOSING_MOON:
                return Offer(ADD) | Offer(SUBTRACT)

    def obligation(self) -> Obligation:
        """What the next card must be, if the hand allows it."""
        first_trick = self.tricks_played == 0
        if self.trick.order:
            return FIRST_TRICK if first_trick else must_follow(self.trick.order[0].suit)
        if first_trick:
            return self.opening
        return ANY_CARD if self.hearts_broken else NO_HEART_LEAD

    def objection(self, seat: Seat, move: Move) -> Text | None:
        hand = self.hands[seat].cards
        if self.phase is Phase.PASSING and seat not in self.waiting:
            return Text("hearts.refusal.already_passed")
        if seat not in self.waiting:
            return None
        if self.phase is Phase.PASSING and move.uses(PLAY):
            return Text("hearts.refusal.pass_first")
        if not move.cards <= hand:
            return Text("refusal.not_in_hand")
        if self.phase is Phase.PLAYING and move.uses(PLAY) and len(move.cards) == 1:
            return self.obligation().reason_binding(hand)
        return None

    def move_on_timeout(self, seat: Seat) -> Move | None:
        return ADD.bare if self.phase is Phase.CHOOSING_MOON else None

    def apply(self, seat: Seat, move: Move) -> None:
        match self.phase:
            case Phase.PASSING:
                self.pass_cards(seat, move.cards)
            case Phase.PLAYING:
                self.play_card(seat, move.card)
            case Phase.CHOOSING_MOON:
                self.end_round(self.entry(moon_subtracted=move.uses(SUBTRACT)))

    # Passing.

    def pass_cards(self, seat: Seat, cards: Cards) -> None:
        """Everyone commits before anyone sees what arrives."""
        self.give(cards, self.hands[seat], self.passed[seat])
        self.stop_waiting_for(seat)
        if not self.waiting:
            givers = self.seats_from(self.left_of(0, -self.pass_direction))
            self.received = tuple(self.passed[giver].cards for giver in givers)
            for receiver, giver in enumerate(givers):
                self.sweep(self.passed[giver], self.hands[receiver])
            self.begin_play()

    # Playing.

    def begin_play(self) -> None:
        """Whoever holds the lowest club leads it."""
        self.phase = Phase.PLAYING
        self.leader = holder(self.lowest_club, self.hands)
        for seat, hand in enumerate(self.hands):
            if seat != self.leader:
                self.show_lack(hand, self.lowest_club.alone)
        self.wait_for(self.leader)

    def play_card(self, seat: Seat, card: Card) -> None:
        hand = self.hands[seat]
        if self.watched:
            self.show_lack(hand, self.obligation().ruled_out_by(card))
        self.put(card, hand, self.trick)
        if len(self.trick.order) < self.players:
            self.wait_for(self.left_of(seat))
        else:
            self.finish_trick()

    def finish_trick(self) -> None:
        """The winner leads next. Any heart breaks hearts; the Q♠ does not."""
        winner = self.left_of(self.leader, winning_position(self.trick.order))
        self.announce_of(winner, "trick.taken")
        self.linger()
        if self.trick.cards & HEARTS.cards:
            self.hearts_broken = True
        self.last_trick, self.last_leader = tuple(self.trick.order), self.leader
        self.sweep(self.trick, self.taken[winner])
        self.tricks_played += 1
        if self.hands[winner].cards:
            self.leader = winner
            self.wait_for(winner)
        else:
            self.finish_round()

    # Scoring.

    def finish_round(self) -> None:
        entry = self.entry()
        shooter = scoring.shooter(entry)
        if shooter is not None and self.options.moon_choice:
            self.phase = Phase.CHOOSING_MOON
            self.wait_for(shooter)
        else:
            self.end_round(entry)

    def entry(self, *, moon_subtracted: bool = False) -> Entry:
        hearts_taken = tuple(len(pile.cards.of(HEARTS)) for pile in self.taken)
        took_queen = holder(QUEEN_OF_SPADES, self.taken)
        took_jack = holder(JACK_OF_DIAMONDS, self.taken)
        return Entry(hearts_taken, took_queen, took_jack, moon_subtracted)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.options)
