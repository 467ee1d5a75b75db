"""The rules of six-card Golf: trade your way to the lowest grid, turning it face up as you go."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, DECK_WITH_JOKERS, Card
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Choice, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy
from . import scoring
from .grid import PLACES, cancelled, points_in_view
from .scoring import Entry, Options

OPEN: Final = Verb("open", others_see=OthersSee.VERB)  # The two cards to start with.
DRAW: Final = Verb("draw")
TAKE: Final = Verb("take")
REPLACE: Final = Verb("replace")
DISCARD: Final = Verb("discard")
FLIP: Final = Verb("flip")  # Discard the card drawn, and turn up one of yours.

OPENING_FLIPS: Final = 2
MAX_LAPS: Final = 50
WORDS: Final = [str(at + 1) for at in range(PLACES)]  # How moves name the places.

ANY_TWO: Final = Offer(OPEN, then=(Choice(WORDS, OPENING_FLIPS),))
DRAW_OR_TAKE: Final = Offer(DRAW) | Offer(TAKE)
REPLACE_ANY: Final = Offer(REPLACE, then=(Choice(WORDS),))

REVEAL_MS: Final = 4000


class Phase(Word):
    OPENING = auto()
    STARTING = auto()  # A turn begins.
    DRAWN = auto()  # With a card from the stock.
    TAKEN = auto()  # With a card from the discards.
    REVEALED = auto()  # The hole is over.


@final
class Golf(Game[Options, Entry]):
    """Golf for two to six. `touched` is the seat and the place that the latest turn changed."""

    id: ClassVar = "golf"
    lowest_wins: ClassVar = True
    public: ClassVar = ("phase", "turn", "turns_played", "closer", "touched", "last_grids")
    private: ClassVar = ("opening",)
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS if options.use_jokers else DECK)
        self.grids: Final = self.zone_per_seat("grid", SeenBy.NOBODY, ordered=True)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER, ordered=True)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, depth=1)
        self.phase = Phase.OPENING
        self.turn: Seat = 0
        self.turns_played = 0
        self.closer: Seat | None = None
        self.touched: tuple[int, ...] = ()
        self.last_grids: tuple[tuple[Card, ...], ...] = ()
        # A sampled world, which cannot know the others' choices, turns up these places.
        self.opening: tuple[tuple[int, ...], ...] = ((0, 1),) * players

    def deal(self) -> None:
        self.deal_out(self.grids, PLACES)
        self.draw(self.stock, self.discards)
        self.phase, self.turn = Phase.OPENING, self.left_of(self.dealer)
        self.turns_played, self.closer, self.touched = 0, None, ()
        self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        if self.phase is Phase.OPENING:
            return ANY_TWO
        if self.phase is Phase.STARTING:
            return DRAW_OR_TAKE
        if self.phase is Phase.TAKEN:
            return REPLACE_ANY
        face_down = Choice([WORDS[at] for at in self.face_down(seat)])
        return REPLACE_ANY | Offer(FLIP, then=(face_down,)) | Offer(DISCARD)

    def face_down(self, seat: Seat) -> list[int]:
        return [at for at in range(PLACES) if not self.grids[seat].is_face_up(at)]

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if seat not in self.waiting:
            if self.phase is Phase.OPENING:
                return Text("golf.refusal.others_opening")
            return Text("golf.refusal.you_closed") if seat == self.closer else None
        if self.phase is not Phase.OPENING and move.uses(OPEN):
            return Text("golf.refusal.open_once")
        if self.phase is Phase.OPENING and not move.uses(OPEN):
            return Text("golf.refusal.open_first")
        drawing = move.uses(DRAW) or move.uses(TAKE)
        if self.phase is Phase.STARTING:
            return None if drawing else Text("golf.refusal.draw_first")
        if drawing:
            return Text("golf.refusal.already_drawn")
        if self.phase is Phase.TAKEN and not move.uses(REPLACE):
            return Text("golf.refusal.must_replace")
        if not (move.uses(OPEN) or move.uses(REPLACE) or move.uses(FLIP)):
            return None
        if move.cards or any([word not in WORDS for word in move.words]):
            return Text("golf.refusal.no_such_place")
        if move.uses(OPEN):
            return Text("golf.refusal.open_two")
        return Text("golf.refusal.face_up" if len(move.words) == 1 else "golf.refusal.one_place")

    def apply(self, seat: Seat, move: Move) -> None:
        places = [WORDS.index(word) for word in move.words]
        if move.uses(OPEN):
            self.choose_opening(seat, places)
        elif move.uses(DRAW):
            self.draw_from_stock(seat)
        elif move.uses(TAKE):
            self.draw(self.discards, self.hands[seat], face_up=True)
            self.phase = Phase.TAKEN
        elif move.uses(REPLACE):
            self.replace(seat, places[0])
        else:
            self.discard(seat, places)

    # Playing.

    def choose_opening(self, seat: Seat, places: list[int]) -> None:
        """Everyone chooses before any card is seen."""
        self.opening = with_value(self.opening, seat, tuple(sorted(places)))
        self.stop_waiting_for(seat)
        if not self.waiting:
            for owner, grid in enumerate(self.grids):
                for at in self.opening[owner]:
                    self.show(grid, at)
            self.phase = Phase.STARTING
            self.wait_for(self.turn)

    def draw_from_stock(self, seat: Seat) -> None:
        if not self.stock.cards:
            self.recycle(self.discards)
            self.announce("golf.news.recycled")
        self.draw(self.stock, self.hands[seat])
        self.phase = Phase.DRAWN

    def replace(self, seat: Seat, at: int) -> None:
        old = self.shift(self.grids[seat], at, self.discards)
        new = self.shift(self.hands[seat], 0, self.grids[seat], at, face_up=True)
        self.announce("golf.news.replaced", who=seat, old=old, new=new)
        self.note_change(seat, at)
        self.end_turn()

    def discard(self, seat: Seat, flipped: list[int]) -> None:
        card = self.draw(self.hands[seat], self.discards)
        if flipped:
            at = flipped[0]
            self.show(self.grids[seat], at)
            self.announce("golf.news.flipped", who=seat, card=self.grids[seat].order[at])
            self.note_change(seat, at)
        else:
            self.announce("golf.news.discarded", who=seat, card=card)
            self.touched = ()
        self.end_turn()

    def note_change(self, seat: Seat, at: int) -> None:
        self.touched = (seat, at)
        if self.watched and cancelled(self.in_view(seat), at):
            self.announce("golf.news.paired", who=seat)

    def end_turn(self) -> None:
        """The first grid to be all face up closes the hole, and the others have one more turn."""
        self.phase = Phase.STARTING
        if self.closer is None and not self.face_down(self.turn):
            self.closer = self.turn
            self.announce("golf.news.closed", who=self.turn)
            self.linger()
        self.turns_played += 1
        self.turn = self.left_of(self.turn)
        if self.turn == self.closer:
            self.reveal("golf.news.reveal")
        elif self.closer is None and self.turns_played >= MAX_LAPS * self.players:
            self.reveal("golf.news.nobody_closed")
        else:
            self.wait_for(self.turn)

    # Scoring.

    def in_view(self, seat: Seat) -> list[Card | None]:
        return list(self.grids[seat].seen_by(None))

    def reveal(self, news: str) -> None:
        for seat, grid in enumerate(self.grids):
            for at in self.face_down(seat):
                self.show(grid, at)
        self.phase, self.touched = Phase.REVEALED, ()
        self.last_grids = tuple([tuple(grid.order) for grid in self.grids])
        self.wait_for_nobody()
        self.announce(news)
        self.linger(REVEAL_MS)
        sums = [points_in_view(self.in_view(seat), self.options) for seat in range(self.players)]
        self.end_round(Entry(tuple(sums), self.closer))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.options)
