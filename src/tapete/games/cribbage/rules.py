"""The rules of Cribbage: feed the crib, peg to 31, then count the hands. Points count at once."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, Card, Cards, Rank
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy
from . import scoring
from .counting import GO_POINTS, LIMIT, ace_low, count_of, pegging, show, total, value
from .scoring import CRIB_SHOW, STARTER_JACK_POINTS, Entry, Options, Show, shown_by

CRIB: Final = Verb("crib", others_see=OthersSee.VERB)
PLAY: Final = Verb("play")
GO: Final = Verb("go")

CARDS_DEALT: Final = 6
CARDS_TO_CRIB: Final = 2
FITTING: Final = [  # The cards that can be played on each count.
    Cards.collect([card for card in DECK if count + value(card) <= LIMIT])
    for count in range(LIMIT + 1)
]

ITEM_MS: Final = 1300
TOTAL_MS: Final = 2400


class Phase(Word):
    DISCARDING = auto()
    PLAYING = auto()
    COUNTING = auto()  # A hand is being counted aloud.
    COUNTED = auto()  # Its total has been pegged.


@final
class Cribbage(Game[Options, Entry]):
    """Cribbage for two.

    `made` is all that each seat has scored in this hand, and `pegged` the part made in the play.
    `said` is how many combinations of the latest of the `shows` have been counted aloud.
    """

    id: ClassVar = "cribbage"
    public: ClassVar = (
        "phase",
        "played_by",
        "said_go",
        "made",
        "pegged",
        "back_pegs",
        "shows",
        "said",
        "last_hands",
    )
    records: ClassVar = (Phase, Show, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.crib: Final = self.zone("crib", SeenBy.NOBODY)
        self.starter: Final = self.zone("starter", SeenBy.EVERYONE, ordered=True)
        self.count: Final = self.zone("count", SeenBy.EVERYONE, ordered=True)
        self.played: Final = self.zone_per_seat("played", SeenBy.EVERYONE)
        self.open_crib: Final = self.zone("open_crib", SeenBy.EVERYONE)
        self.phase = Phase.DISCARDING
        self.played_by: tuple[Seat, ...] = ()
        self.said_go: Seat | None = None
        self.made: tuple[int, ...] = (0, 0)
        self.pegged: tuple[int, ...] = (0, 0)
        self.back_pegs: tuple[int, ...] = (0, 0)
        self.shows: tuple[Show, ...] = ()
        self.said = 0
        self.last_hands: tuple[tuple[Card, ...], ...] = ()

    def deal(self) -> None:
        self.deal_out(self.hands, CARDS_DEALT)
        self.phase, self.played_by, self.said_go = Phase.DISCARDING, (), None
        self.pegged, self.shows, self.said = (0, 0), (), 0
        self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        """Go is said for you. Only a sampled world can await someone who has no card to play."""
        if self.phase is Phase.DISCARDING:
            return Offer(CRIB, pick=CARDS_TO_CRIB, among=self.hands[seat].cards)
        playable = self.playable(seat)
        return Offer(PLAY, pick=1, among=playable) if playable else Offer(GO)

    def playable(self, seat: Seat) -> Cards:
        return self.hands[seat].cards & FITTING[count_of(self.count.order)]

    def plausible(self) -> bool:
        return self.phase is not Phase.PLAYING or all([self.playable(s) for s in self.waiting])

    def objection(self, seat: Seat, move: Move) -> Text | None:
        discarding = self.phase is Phase.DISCARDING
        if seat not in self.waiting:
            if discarding:
                return Text("cribbage.refusal.already_discarded")
            return Text("cribbage.refusal.said_go") if seat == self.said_go else None
        if discarding and (move.uses(PLAY) or move.uses(GO)):
            return Text("cribbage.refusal.crib_first")
        if not discarding and move.uses(CRIB):
            return Text("cribbage.refusal.crib_closed")
        if move.uses(GO):
            return Text("cribbage.refusal.must_play")
        if not move.cards <= self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if move.uses(PLAY) and move.size == 1:
            count = count_of(self.count.order) + value(move.card)
            return Text("cribbage.refusal.too_high", card=move.card, n=count)
        return None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(CRIB):
            self.discard(seat, move.cards)
        elif move.uses(PLAY):
            self.play_card(seat, move.card)
        else:
            self.pass_turn(self.played_by[-1])

    # The crib and the starter.

    def discard(self, seat: Seat, cards: Cards) -> None:
        self.give(cards, self.hands[seat], self.crib)
        self.stop_waiting_for(seat)
        if not self.waiting:
            self.cut()

    def cut(self) -> None:
        self.phase = Phase.PLAYING
        starter = self.draw(self.stock, self.starter)
        if starter.rank is Rank.JACK:
            self.announce("cribbage.news.starter_jack", who=self.dealer, card=starter)
            self.award(self.dealer, STARTER_JACK_POINTS, TOTAL_MS)
        else:
            self.announce("cribbage.news.starter", card=starter)
        if self.won():
            self.finish_round()
        else:
            self.wait_for(self.left_of(self.dealer))

    # The play.

    def play_card(self, seat: Seat, card: Card) -> None:
        self.put(card, self.hands[seat], self.count)
        self.played_by = (*self.played_by, seat)
        made = pegging(self.count.order)
        for each in made:
            self.announce(f"cribbage.pegs.{each.kind.name.lower()}", who=seat, n=each.points)
        if made:
            self.peg(seat, total(made))
        if self.won():
            self.finish_round()
        else:
            self.pass_turn(seat)

    def pass_turn(self, last: Seat) -> None:
        """Turns alternate, but whoever can still play goes on alone."""
        rival = self.left_of(last)
        if self.playable(rival):
            self.wait_for(rival)
            return
        self.say_go(rival)
        if self.playable(last):
            self.wait_for(last)
        else:
            self.show_lack(self.hands[last], FITTING[count_of(self.count.order)])
            self.close_count(last)

    def say_go(self, seat: Seat) -> None:
        count = count_of(self.count.order)
        if self.hands[seat].cards and count < LIMIT and seat != self.said_go:
            self.said_go = seat
            self.show_lack(self.hands[seat], FITTING[count])
            self.announce("cribbage.news.go", who=seat)
            self.linger(ITEM_MS)

    def close_count(self, last: Seat) -> None:
        """The next count is led by the other player, if they have a card."""
        if count_of(self.count.order) < LIMIT:
            self.announce("cribbage.pegs.go", who=last, n=GO_POINTS)
            self.peg(last, GO_POINTS)
        if self.won():
            self.finish_round()
            return
        for seat in self.played_by:
            self.shift(self.count, 0, self.played[seat])
        self.played_by, self.said_go = (), None
        holders = [seat for seat in self.seats_after(last) if self.hands[seat].cards]
        if holders:
            self.wait_for(holders[0])
        else:
            self.show_hands()

    def peg(self, seat: Seat, points: int) -> None:
        self.pegged = _with_more(self.pegged, seat, points)
        self.award(seat, points, ITEM_MS)

    # The show.

    def show_hands(self) -> None:
        """The non-dealer counts first, and may win before the dealer counts at all."""
        self.wait_for_nobody()
        for seat in self.seats_after(self.dealer):
            if not self.won():
                self.count_aloud(self.played[seat].cards)
        if not self.won():
            self.sweep(self.crib, self.open_crib)
            self.count_aloud(self.open_crib.cards)
        self.finish_round()

    def count_aloud(self, cards: Cards) -> None:
        seat, crib = shown_by(len(self.shows), self.dealer), len(self.shows) == CRIB_SHOW
        made = show(cards, self.starter.top, crib=crib, nobs=self.options.nobs)
        self.phase, self.said = Phase.COUNTING, 0
        self.shows = (*self.shows, scoring.summary(made))
        for each in made:
            self.said += 1
            if self.watched:
                key = f"cribbage.shows.{each.kind.name.lower()}"
                self.announce(key, cards=each.cards, n=each.points)
                self.linger(ITEM_MS)
        self.phase = Phase.COUNTED
        self.announce(
            "cribbage.news.crib" if crib else "cribbage.news.hand", who=seat, n=total(made)
        )
        self.award(seat, total(made), TOTAL_MS)

    # Scoring.

    def award(self, seat: Seat, points: int, milliseconds: int) -> None:
        """The back peg jumps over the front one."""
        if points:
            gap = self.scores()[seat] - self.back_pegs[seat]
            self.back_pegs = _with_more(self.back_pegs, seat, gap)
            self.made = _with_more(self.made, seat, points)
        self.linger(milliseconds)

    def scores(self) -> tuple[int, ...]:
        return self.totals[0] + self.made[0], self.totals[1] + self.made[1]

    def won(self) -> bool:
        return max(self.scores()) >= self.options.target_score

    def finish_round(self) -> None:
        starter = self.starter.top
        hands = [sorted(zone.cards.listed(), key=ace_low) for zone in self.played]
        self.last_hands = tuple([(*hand, starter) for hand in hands]) if self.shows else ()
        self.made = (0, 0)
        self.end_round(Entry(self.dealer, starter.rank is Rank.JACK, self.pegged, self.shows))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.totals, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.options)


def _with_more(points: tuple[int, ...], seat: Seat, more: int) -> tuple[int, ...]:
    return with_value(points, seat, points[seat] + more)
