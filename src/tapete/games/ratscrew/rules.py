"""The rules of Ratscrew: flip in turn, answer the court cards, and be first to slap a pattern."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import DECK, Rank
from ...engine.game import LINGER_MS, Game
from ...engine.moves import Move, Verb
from ...engine.offers import NOTHING, Offer
from ...engine.sheet import Item
from ...engine.table import BOTTOM
from ...engine.text import Text
from ...engine.zones import Seat, SeenBy
from . import scoring
from .patterns import pattern_on
from .scoring import Entry, Options

FLIP: Final = Verb("flip")
SLAP: Final = Verb("slap", race=True)

TRIES_AGAINST: Final = {Rank.JACK: 1, Rank.QUEEN: 2, Rank.KING: 3, Rank.ACE: 4}
MAX_FLIPS: Final = 20_000  # With no clock and no slaps, some deals never end.

WINDOW: Final = "window"
TIME_LIMIT: Final = "time_limit"
WINDOW_MS: Final = 1000
MINUTE_MS: Final = 60_000
CLAIM_LINGER_MS: Final = 900  # Short, as the window has already shown the cards.


@final
class Ratscrew(Game[Options, Entry]):
    """Egyptian Ratscrew for two to six, in a single round. Suits play no part."""

    id: ClassVar = "ratscrew"
    public: ClassVar = (
        "turn",
        "challenger",
        "tries",
        "claimant",
        "slapped",
        "eliminated",
        "flippers",
        "flips",
    )
    records: ClassVar = (Entry,)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.stacks: Final = self.zone_per_seat("stack", SeenBy.NOBODY, ordered=True)
        self.pile: Final = self.zone("pile", SeenBy.EVERYONE, ordered=True)
        # These lie under the pile, and are won with it, but are part of no pattern.
        self.penalties: Final = self.zone("penalties", SeenBy.EVERYONE, ordered=True)
        self.turn: Seat = 0
        self.challenger: Seat | None = None
        self.tries = 0
        self.claimant: Seat | None = None  # Who takes the pile when the window closes.
        self.slapped: tuple[Seat, ...] = ()  # At the present top card.
        self.eliminated: tuple[Seat, ...] = ()
        self.flippers: tuple[Seat, ...] = tuple(range(players))  # The latest to flip comes first.
        self.flips = 0

    def deal(self) -> None:
        self.deal_out(self.stacks)
        if self.options.time_limit_minutes:
            self.set_timer(TIME_LIMIT, self.options.time_limit_minutes * MINUTE_MS, clock=True)
        self.call_on(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        # The slap keeps its place, so a random bot that let a card go does so on its turn too.
        return self.offers_out_of_turn(seat) | Offer(FLIP)

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        """A slap is offered whether or not it would be right."""
        barred = seat in self.eliminated or seat in self.slapped
        return Offer(SLAP) if self.pile.cards and not barred else NOTHING

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if seat in self.eliminated:
            return Text("ratscrew.refusal.eliminated")
        if move.uses(SLAP) and not self.pile.cards:
            return Text("ratscrew.refusal.empty_pile")
        if move.uses(SLAP) and seat in self.slapped:
            return Text("ratscrew.refusal.already_slapped")
        if move.uses(FLIP) and not self.stacks[seat].cards:
            return Text("ratscrew.refusal.no_cards")
        if move.uses(FLIP) and not self.waiting:
            if self.claimant is not None:
                return Text("ratscrew.refusal.pile_decided")
            if seat == self.turn:
                return Text("ratscrew.refusal.too_soon")
        return None

    def move_on_timeout(self, seat: Seat) -> Move | None:
        """Otherwise whoever is ahead could sit still until the time is up."""
        return FLIP.bare if seat in self.waiting else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(FLIP):
            self.flip(seat)
        else:
            self.slap(seat)

    def on_timer(self, name: str) -> None:
        if name == WINDOW:
            self.play_on()
        else:
            self.stop_play("ratscrew.news.time_up")

    # Flipping.

    def flip(self, seat: Seat) -> None:
        """Every card opens the same window, so that the wait gives nothing away."""
        card = self.draw(self.stacks[seat], self.pile)
        self.flips += 1
        self.flippers = (seat, *[other for other in self.flippers if other != seat])
        self.slapped = ()
        if card.rank in TRIES_AGAINST:
            self.challenger, self.tries = seat, TRIES_AGAINST[card.rank]
            self.turn = self.left_of(seat)
        elif self.challenger is None:
            self.turn = self.left_of(seat)
        else:
            self.tries -= 1
        self.look_ahead()
        self.give_cue()
        self.wait_for_nobody()
        self.set_timer(WINDOW, WINDOW_MS)

    def look_ahead(self) -> None:
        """Pass the turn over empty seats, and see whether the pile is won without another flip."""
        from_turn = self.seats_after(self.left_of(self.turn, -1))
        holders = [seat for seat in from_turn if self.stacks[seat].cards]
        if holders:
            self.turn = holders[0]
        if self.challenger is not None:
            answerable = self.tries > 0 and any(seat != self.challenger for seat in holders)
            self.claimant = None if answerable else self.challenger
        elif holders:
            self.claimant = holders[0] if len(holders) == 1 else None
        else:
            self.claimant = self.still_in()[0]

    def still_in(self) -> list[Seat]:
        """Those not eliminated, with the latest to flip first."""
        return [seat for seat in self.flippers if seat not in self.eliminated]

    def play_on(self) -> None:
        if self.claimant is None:
            self.call_on(self.turn)
        else:
            news = "last_left" if self.challenger is None else "challenge_won"
            self.collect(self.claimant, news, CLAIM_LINGER_MS)

    def call_on(self, seat: Seat) -> None:
        self.turn = seat
        if self.flips >= MAX_FLIPS and not self.options.time_limit_minutes:
            self.stop_play("ratscrew.news.too_long")
        else:
            self.wait_for(seat)

    # Slapping.

    def slap(self, seat: Seat) -> None:
        self.slapped = (*self.slapped, seat)
        pattern = pattern_on(self.pile.order, self.options)
        if pattern is not None:
            self.collect(seat, pattern.name.lower(), LINGER_MS)
            return
        self.punish(seat)
        self.look_ahead()
        if len(self.still_in()) == 1:
            self.collect(self.still_in()[0], "last_left", LINGER_MS)
        elif self.waiting:
            self.play_on()

    def punish(self, seat: Seat) -> None:
        """A wrong slap costs a card, or with none to pay, the match."""
        stack = self.stacks[seat]
        if stack.cards:
            card = self.shift(stack, len(stack) - 1, self.penalties, BOTTOM)
            self.announce("ratscrew.news.wrong_slap", who=seat, card=card)
            return
        self.eliminated = (*self.eliminated, seat)
        self.announce("ratscrew.news.eliminated", who=seat)
        if seat == self.challenger:
            self.challenger, self.tries = None, 0
            self.turn = self.left_of(self.flippers[0])

    # Collecting.

    def collect(self, seat: Seat, news: str, linger_ms: int) -> None:
        """The pile goes under the stack unshuffled, and its bottom card will come out first."""
        self.cancel_timer(WINDOW)
        self.wait_for_nobody()
        self.challenger, self.tries, self.claimant = None, 0, seat
        self.announce(f"ratscrew.news.{news}", who=seat, n=len(self.pile) + len(self.penalties))
        self.linger(linger_ms)
        for zone in (self.penalties, self.pile):
            while zone.cards:
                self.shift(zone, BOTTOM, self.stacks[seat], BOTTOM)
        self.claimant, self.slapped = None, ()
        self.give_cue()
        if self.stacks[seat].cards == self.deck:
            self.end_round(self.entry())
        else:
            self.call_on(seat)

    # Scoring.

    def stop_play(self, news: str) -> None:
        """The stacks are counted as they are. The pile is nobody's."""
        self.wait_for_nobody()
        self.challenger, self.tries, self.claimant = None, 0, None
        self.announce(news)
        self.linger()
        self.end_round(self.entry())

    def entry(self) -> Entry:
        return Entry(tuple([len(stack) for stack in self.stacks]), self.eliminated)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.sheet[-1].entry) if self.sheet else []
