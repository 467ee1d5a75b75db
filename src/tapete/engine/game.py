"""The contract between the engine and a game: what a game writes, and what it may call."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from .cards import Card, Cards
from .chance import Chance
from .events import Gathered
from .moves import Move
from .offers import NOTHING, Offer
from .sheet import Item, Row, add_items, row_of, seats_with
from .table import MOST_SEATS, Table
from .text import Text
from .values import Kinds
from .zones import Seat

OptionsT = TypeVar("OptionsT")
EntryT = TypeVar("EntryT")

LINGER_MS: Final = 1500

_ONLY: Final[list[tuple[Seat, ...]]] = [(seat,) for seat in range(MOST_SEATS)]
ENGINE_VARIABLES: Final = (
    "dealer",
    "waiting",
    "sheet",
    "totals",
    "in_round",
    "timers",
    "now",
    "cue",
    "stirred_at",
    "moves_seen",
    "called_off",
)


class Timer(NamedTuple):
    """`due` is in milliseconds of virtual time. A `clock` runs beside play, and blocks nothing."""

    name: str
    due: int
    clock: bool


class Game(Table, Generic[OptionsT, EntryT]):
    """The rules of one game. A subclass is built as `Rules(players, options)`.

    All its state is in zones and in the attributes that it names as variables. A `private`
    variable is a tuple with a value for each seat, which that seat alone sees. A table that cannot
    work, given its players and options, raises `Refusal` as it is built.
    """

    id: ClassVar[str] = ""
    public: ClassVar[tuple[str, ...]] = ()
    private: ClassVar[tuple[str, ...]] = ()
    records: ClassVar[tuple[type, ...]] = ()  # The enums and named tuples in variables and entries.

    keeps_cards: ClassVar[bool] = False  # If so, they are gathered and shuffled only once.
    lowest_wins: ClassVar[bool] = False
    seals_hands: ClassVar[bool] = False  # If so, a replay opens only the hands that play showed.

    def __init__(self, players: int, options: OptionsT, deck: Cards) -> None:
        super().__init__(players, deck)
        self.options: Final = options
        self.waiting: tuple[Seat, ...] = ()
        self.sheet: tuple[Row, ...] = ()
        self.totals: tuple[int, ...] = (0,) * players
        self.in_round = False
        self.timers: tuple[Timer, ...] = ()
        self.now = 0
        self.cue = 0
        self.stirred_at = 0  # When the last move that everyone saw was made, or a timer fired.
        self.moves_seen = 0
        self.called_off = False  # Whether the table ended the match early.
        self.patience = 100  # How long reaction windows last at this table, in percent.
        self.on_linger: Callable[[int], None] | None = None

    # What a game writes.

    def first_deck(self, chance: Chance) -> list[Card] | None:
        """The first round's cards, top first, if a plain shuffle will not do."""
        return None

    def deal(self) -> None:
        """Begin a round from the shuffled stock."""
        raise NotImplementedError

    def offers(self, seat: Seat) -> Offer:
        """What an awaited seat may do."""
        raise NotImplementedError

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        """What a seat may do while play is not waiting for it."""
        return NOTHING

    def apply(self, seat: Seat, move: Move) -> None:
        """Carry out a move that was offered."""
        raise NotImplementedError

    def objection(self, seat: Seat, move: Move) -> Text | None:
        """The rule that a refused move breaks, if the game has more to say than the engine.

        The move may be anything that parses, made at any time. Use only what `seat` can see.
        """
        return None

    def on_timer(self, name: str) -> None:
        raise NotImplementedError

    def move_on_timeout(self, seat: Seat) -> Move | None:
        """The move that the rules make for a silent seat, if they name one."""
        return None

    def minds_absence(self) -> bool:
        """Whether play must now stop if a player drops out. If so, the host calls `on_absence`."""
        return False

    def on_absence(self) -> None:
        raise NotImplementedError

    def next_dealer(self) -> Seat:
        return self.left_of(self.dealer)

    def scores(self) -> tuple[int, ...]:
        """The running totals. A game that scores in mid-hand adds those points here."""
        return self.totals

    def plausible(self) -> bool:
        """Whether a sampled world fits the public facts that memory cannot hold.

        A world that never passes is used anyway, so it must still be playable.
        """
        return True

    def score(self, entry: EntryT) -> list[Item]:
        """What a round scores, given the sheet so far."""
        raise NotImplementedError

    def winners(self) -> list[Seat]:
        """Asked after each round. The match goes on while there are none."""
        raise NotImplementedError

    def finished(self) -> bool:
        """Asked after each round. A game that can be lost by everyone overrides it."""
        return bool(self.winners())

    def leaders(self) -> list[Seat]:
        """Who wins if the table calls the match off now. With nothing to go by, nobody does."""
        scores = self.scores()
        best = min(scores) if self.lowest_wins else max(scores)
        return seats_with(best, scores) if min(scores) < max(scores) else []

    # What a game calls.

    def wait_for(self, seat: Seat) -> None:
        self.waiting = _ONLY[seat]

    def wait_for_everyone(self) -> None:
        self.waiting = self.seats_from(0)

    def wait_for_nobody(self) -> None:
        self.waiting = ()

    def stop_waiting_for(self, seat: Seat) -> None:
        self.waiting = tuple([other for other in self.waiting if other != seat])

    def set_timer(self, name: str, milliseconds: int, *, clock: bool = False) -> None:
        """Have `on_timer(name)` called later. A `clock` outlives the round."""
        self.cancel_timer(name)
        lasts = milliseconds if clock else milliseconds * self.patience // 100
        timers = [*self.timers, Timer(name, self.now + lasts, clock)]
        self.timers = tuple(sorted(timers, key=_due))

    def cancel_timer(self, name: str) -> None:
        self.timers = tuple([timer for timer in self.timers if timer.name != name])

    def give_cue(self) -> None:
        """Mark a new play to react to. Moves that were decided before it are stale."""
        self.cue += 1

    def linger(self, milliseconds: int = LINGER_MS) -> None:
        """Let people look at the table as it is now, in the middle of a move."""
        if self.on_linger is not None:
            self.on_linger(milliseconds)

    def end_round(self, entry: EntryT) -> None:
        items = self.score(entry)
        self.totals = add_items(self.totals, items)
        self.sheet = self.sheet + (row_of(entry, items, self.totals),)  # noqa: RUF005
        self.waiting = ()
        self.in_round = False
        if self.timers:
            self.timers = tuple([timer for timer in self.timers if timer.clock])

    # What the engine calls.

    def start_round(self, top_first: list[Card]) -> None:
        for zone in self.zones:
            zone.clear()
        self.stock.cards, self.stock.order = self.deck, top_first[::-1]
        self.hide(self.stock)
        if self.log is not None:
            self.log.append(Gathered())
        self.open_round()

    def open_round(self) -> None:
        self.in_round = True
        self.give_cue()
        self.deal()

    def result(self) -> list[Seat]:
        """The winners of a match that is over."""
        return self.leaders() if self.called_off else self.winners()

    def moves(self, seat: Seat) -> Offer:
        for awaited in self.waiting:  # Compiled, `in` would be a slow, generic call.
            if awaited == seat:
                return self.offers(seat)
        return self.offers_out_of_turn(seat) if self.in_round else NOTHING

    def variable_names(self) -> tuple[str, ...]:
        return (*ENGINE_VARIABLES, *self.public, *self.private)

    def kinds(self) -> Kinds:
        return {kind.__name__: kind for kind in (Item, Row, Timer, *self.records)}

    def blank(self) -> Game[OptionsT, EntryT]:
        """The same game, with no cards dealt."""
        rules: Any = type(self)
        game: Game[OptionsT, EntryT] = rules(self.players, self.options)
        return game

    def restore(self, other: Game[OptionsT, EntryT]) -> None:
        """Take the position of `other`, but neither its log nor its chance."""
        for index, zone in enumerate(self.zones):
            theirs = other.zones[index]
            zone.cards = theirs.cards
            if zone.order or theirs.order:
                zone.order, zone.shown = theirs.order.copy(), theirs.shown.copy()
        # A search restores millions of times, and compiled, a look-up by name is slow.
        self.dealer, self.waiting, self.in_round = other.dealer, other.waiting, other.in_round
        self.sheet, self.totals, self.called_off = other.sheet, other.totals, other.called_off
        self.timers, self.now, self.stirred_at = other.timers, other.now, other.stirred_at
        self.cue, self.moves_seen = other.cue, other.moves_seen
        for name in self.public:
            setattr(self, name, getattr(other, name))
        for name in self.private:
            setattr(self, name, getattr(other, name))


AnyGame = Game[Any, Any]


def _due(timer: Timer) -> int:
    return timer.due
