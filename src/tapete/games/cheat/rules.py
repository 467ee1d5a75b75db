"""The rules of Cheat: lay cards face down as the rank that is due, and catch those who lie."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, DECK_WITH_JOKERS, JOKER, Card, Cards
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import NOTHING, Choice, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy
from . import claims, scoring
from .scoring import Entry, Options

PLAY: Final = Verb("play", others_see=OthersSee.VERB)
ACCEPT: Final = Verb("accept")
CHALLENGE: Final = Verb("challenge", race=True)
BELIEVE_OR_NOT: Final = Offer(ACCEPT) | Offer(CHALLENGE)

ACE_OF_SPADES: Final = Card.parse("As")
FOUR_OF_A_KIND: Final = 4
FEWEST_FOR_TWO_DECKS: Final = 6
MAX_PLAYS: Final = 1000

WINDOW: Final = "window"
WINDOW_MS: Final = 4000
FINAL_WINDOW_MS: Final = 10_000
VERDICT_MS: Final = 2500


class Phase(Word):
    LAYING = auto()
    DOUBTING = auto()
    SETTLING = auto()  # The window has closed. It is only seen in mid-move, and at the end.


def deck_for(options: Options) -> Cards:
    deck = DECK_WITH_JOKERS if options.jokers_wild else DECK
    return deck + deck if options.two_decks else deck


def most_in_a_play(deck: Cards) -> int:
    """As many cards as could be true."""
    return len(claims.of_rank(deck, claims.ACES)) + deck.count(JOKER)


@final
class Cheat(Game[Options, Entry]):
    """Cheat for three to ten, in a single round. Suits play no part once it has begun."""

    id: ClassVar = "cheat"
    public: ClassVar = ("phase", "turn", "claim", "claim_size", "challenger", "in_play", "plays")
    records: ClassVar = (Phase, Entry)
    lowest_wins: ClassVar = True

    def __init__(self, players: int, options: Options) -> None:
        if options.two_decks and players < FEWEST_FOR_TWO_DECKS:
            raise Refusal(Text("cheat.refusal.two_decks", n=FEWEST_FOR_TWO_DECKS))
        super().__init__(players, options, deck_for(options))
        self.most: Final = most_in_a_play(self.deck)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.laid: Final = self.zone("laid", SeenBy.NOBODY)
        self.pile: Final = self.zone("pile", SeenBy.NOBODY)
        self.exposed: Final = self.zone("exposed", SeenBy.EVERYONE)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE)
        self.phase = Phase.LAYING
        self.turn: Seat = 0  # It moves on once the play can no longer be challenged.
        self.claim = claims.NO_CLAIM
        self.claim_size = 0
        self.challenger: Seat | None = None
        self.in_play: tuple[int, ...] = claims.EVERY_RANK
        self.plays = 0

    def deal(self) -> None:
        """The first holder of an A♠ from the dealer's left opens."""
        self.deal_out(self.hands)
        seats = self.seats_after(self.dealer)
        holders = [seat for seat in seats if ACE_OF_SPADES in self.hands[seat].cards]
        self.turn = holders[0]
        for seat in seats[: seats.index(self.turn)] if self.options.two_decks else seats:
            if seat != self.turn:
                self.show_lack(self.hands[seat], ACE_OF_SPADES.alone)
        for seat in seats:
            self.discard_fours(seat)
        self.call_on(self.turn)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        """Any cards at all may be laid: it is the claim that the rules fix."""
        if self.phase is Phase.DOUBTING:
            return BELIEVE_OR_NOT
        hand, offer = self.hands[seat].cards, NOTHING
        then: tuple[Choice, ...] = (Choice(self.claim_words()),) if self.options.free_rank else ()
        for size in range(min(self.most, len(hand)), 0, -1):
            offer = Offer(PLAY, size, hand, then, offer)
        return offer

    def claimable(self) -> list[int]:
        return claims.claimable(self.claim, self.in_play, self.options.free_rank)

    def claim_words(self) -> list[str]:
        return [claims.word_for(rank) for rank in self.claimable()]

    def objection(self, seat: Seat, move: Move) -> Text | None:
        answers = move.uses(ACCEPT) or move.uses(CHALLENGE)
        if self.phase is Phase.DOUBTING:
            if move.uses(PLAY):
                return Text("cheat.refusal.window_open")
            if answers and seat not in self.waiting:
                own = seat == self.turn
                return Text("cheat.refusal.own_play" if own else "cheat.refusal.accepted")
            return None
        if answers:
            return Text("cheat.refusal.too_late" if self.plays else "cheat.refusal.no_play_yet")
        if seat != self.turn:
            return None
        if move.verb == "pass" or (move.uses(PLAY) and not move.cards):
            return Text("cheat.refusal.no_passing")
        if not move.uses(PLAY):
            return None
        if not move.cards <= self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if move.size > self.most:
            return Text("cheat.refusal.too_many", n=self.most)
        ranks = ", ".join([claims.index_of(rank) for rank in self.claimable()])
        return Text("cheat.refusal.claim", ranks=ranks)

    def move_on_timeout(self, seat: Seat) -> Move | None:
        return ACCEPT.bare if self.phase is Phase.DOUBTING and seat in self.waiting else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            rank = claims.rank_named(move.words[0]) if move.words else self.claimable()[0]
            self.lay(seat, move.cards, rank)
        elif move.uses(CHALLENGE):
            self.challenge(seat)
        else:
            self.stop_waiting_for(seat)
            if not self.waiting:
                self.let_it_stand()

    def on_timer(self, name: str) -> None:
        self.let_it_stand()

    # Laying and doubting.

    def lay(self, seat: Seat, cards: Cards, rank: int) -> None:
        """The table gets longer to doubt a play that would win."""
        self.give(cards, self.hands[seat], self.laid)
        self.claim, self.claim_size = rank, len(cards)
        self.plays += 1
        self.announce("cheat.news.claim", who=seat, n=len(cards), rank=claims.index_of(rank))
        self.phase = Phase.DOUBTING
        self.wait_for_everyone()
        self.stop_waiting_for(seat)
        self.set_timer(WINDOW, WINDOW_MS if self.hands[seat].cards else FINAL_WINDOW_MS)
        self.give_cue()

    def close_window(self) -> None:
        self.phase = Phase.SETTLING
        self.cancel_timer(WINDOW)
        self.wait_for_nobody()
        self.give_cue()

    def let_it_stand(self) -> None:
        self.close_window()
        self.sweep(self.laid, self.pile)
        self.call_on(self.left_of(self.turn))

    def challenge(self, seat: Seat) -> None:
        """Only the latest cards are shown. Whoever was wrong takes them and the whole pile."""
        self.close_window()
        self.challenger = seat
        self.sweep(self.laid, self.exposed)
        truthful = claims.is_true(self.exposed.cards, self.claim)
        taker, taken = seat if truthful else self.turn, len(self.pile) + len(self.exposed)
        self.announce("cheat.news.challenge", who=seat, whom=self.turn)
        self.announce("cheat.news.truth" if truthful else "cheat.news.lie", who=taker, n=taken)
        self.linger(VERDICT_MS)
        self.sweep(self.exposed, self.hands[taker])
        self.sweep(self.pile, self.hands[taker])
        self.challenger = None
        if self.hands[self.turn].cards:  # A true final play wins before anything is discarded.
            self.discard_fours(taker)
        self.call_on(self.left_of(self.turn))

    def discard_fours(self, seat: Seat) -> None:
        """A rank leaves the cycle once all its cards are gone."""
        if not self.options.discard_four_of_a_kind:
            return
        hand = self.hands[seat]
        held = [card.number for card in hand.cards]
        for rank in self.in_play:
            for _ in range(held.count(rank) // FOUR_OF_A_KIND):
                four = claims.of_rank(hand.cards, rank).listed()[:FOUR_OF_A_KIND]
                self.give(Cards.collect(four), hand, self.discards)
                self.announce("cheat.news.four", who=seat, rank=claims.index_of(rank))
                if claims.of_rank(self.discards.cards, rank) == claims.of_rank(self.deck, rank):
                    self.in_play = tuple([each for each in self.in_play if each != rank])

    def plausible(self) -> bool:
        """Where four of a kind is discarded, nobody can be holding one."""
        if self.options.discard_four_of_a_kind and self.in_round:
            for hand in self.hands:
                held = [card.number for card in hand.cards]
                for rank in self.in_play:
                    if held.count(rank) >= FOUR_OF_A_KIND:
                        return False
        return True

    # Moving on, and scoring.

    def call_on(self, seat: Seat) -> None:
        held = [len(hand) for hand in self.hands]
        if min(held) == 0 or self.plays >= MAX_PLAYS:
            self.phase = Phase.SETTLING
            self.end_round(Entry(tuple(held)))
        else:
            self.phase, self.turn = Phase.LAYING, seat
            self.wait_for(seat)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.sheet[-1].entry) if self.sheet else []
