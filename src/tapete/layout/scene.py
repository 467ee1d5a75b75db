"""A scene: one seat's table, as a game's `layout.py` builds it from that seat's view.

Gestures come from offers. Whatever can be tapped carries the *word* by which moves name it, and
the client lets a player pick exactly the words that some offer takes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from ..engine.cards import Card
from ..engine.text import Text
from ..engine.zones import Seat
from .widgets import Badge, Clock, Counter, Meter, PegBoard, Speech, Tally


class Arrangement(StrEnum):
    RING = auto()  # Up to six seats around the edge, and one thing in the middle.
    PANELS = auto()  # Rivals and their cards along the top, and the centre's lines below.
    SOLO = auto()  # No seats. The cloth is seven cards wide.


class Shape(StrEnum):
    HAND = auto()  # Overlapping, wrapping into rows, with the legal cards raised.
    FAN = auto()  # Overlapping from left to right.
    STACK = auto()  # Squared up, so that only the top card shows.
    HEAP = auto()  # Tossed down one on another, with the last few readable.
    ROW = auto()  # Side by side, wrapping, each card in a place of its own.
    GRID = auto()  # A row that breaks after every `Pile.columns` cards.
    PYRAMID = auto()  # Rows of 1, 2, 3... cards, each overlapping the one above.
    COLUMN = auto()  # Overlapping downwards.
    TRICK = auto()  # Each card in front of the seat that played it.


class Size(StrEnum):
    SMALL = auto()
    NORMAL = auto()
    LARGE = auto()


class Mark(StrEnum):
    NONE = ""
    CHOSEN = auto()  # Looks selected: part of a move that is being made in steps.
    LIT = auto()  # Draws the eye: just received, being looked at, winning.
    DIM = auto()  # Out of play for now.
    GAP = auto()  # No card: an empty place, kept so that the others do not shift.


class Style(StrEnum):
    PRIMARY = auto()
    PLAIN = auto()
    CALL = auto()  # The red button of a timed call.
    GESTURE = auto()  # No button: the move is made as soon as taps have picked its words.


class Spot(Struct, omit_defaults=True, gc=False):
    """One card, at position `at` of its zone. `None` is a card face down.

    A table has dozens, so the fields at their defaults are not sent.
    """

    card: Card | None
    at: int
    word: str = ""
    mark: Mark = Mark.NONE
    caption: Text | None = None  # Under the card.
    tag: Text | None = None  # On a label beside it.
    seat: Seat | None = None  # Who played it.
    zone: str = ""  # Where it is from, if that is not its pile's zone.
    over: Spot | None = None  # In a row or a grid: a card that lies on this one, a little askew.
    group: int = 0  # In a hand: neighbours with the same number above 0 are set off together.


class Pile(Struct, tag_field="kind", tag="pile"):
    """A zone, or the part of it that is worth drawing."""

    zone: str
    shape: Shape
    spots: list[Spot]
    name: Text  # For screen readers.
    size: Size = Size.NORMAL
    label: Text | None = None  # Under the pile.
    tag: Text | None = None  # Under the pile, on a light label.
    outline: Text | None = None  # Written in the empty place, which is drawn only if this is set.
    word: str = ""  # How moves name the whole pile, as a destination.
    suit: str = ""  # Where piles share a word: this one lights up only for cards of this suit.
    tap: Sequence[str] = ()  # A tap on the pile makes the first of these verbs that is offered.
    tries: str = ""  # The verb whose refusal explains a tap that no offer takes.
    columns: int = 0  # Of a grid.
    under: Spot | None = None  # A card that lies crosswise under a stack.
    wide_only: bool = False  # Left out on a phone.
    unfolds: bool = False  # A fan of up to five, whose cards lie side by side on a wide screen.


Piece: TypeAlias = Pile | Badge | Clock | Meter | Counter | Speech | Tally | PegBoard


class Line(Struct):
    """Pieces side by side. The line that `grows` takes the height that the others leave."""

    pieces: Sequence[Piece]
    grows: bool = False


class Panel(Struct):
    """A seat: the client adds its name, its portrait and whether play waits for it."""

    seat: Seat
    note: Text
    piles: Sequence[Pile] = ()
    tag: Text | None = None
    out: bool = False
    token: Text | None = None  # A letter or two on a disc by the portrait, as a dealer has.


class Recall(Struct):
    """Cards that have left the table and can be looked at again, such as the last trick."""

    title: Text
    spots: list[Spot]


class Chip(Struct):
    """A word that is no card or place, such as a bid or a suit, as a small button."""

    word: str
    label: Text
    note: Text | None = None


class Action(Struct):
    """How a verb is made. Its button shows while the verb is offered, or `always`.

    `{picked}` in the label or the note stands for what the player has selected. Until the
    selection fills an offer, the button is disabled and reads `prompt`. A gesture has no button,
    so its prompt is the status line while it is half made.
    """

    verb: str
    label: Text | None = None
    style: Style = Style.PRIMARY
    note: Text | None = None
    prompt: Text | None = None
    confirm: Text | None = None  # A question to ask first.
    always: bool = False
    words: Sequence[str] = ()  # Added to the selection, as `alone` is to a call.
    # Shown above the buttons once the selection calls for them. If the offer takes an amount,
    # they are the short cuts under its slider.
    chips: Sequence[Chip] = ()
    chips_prompt: Text | None = None  # In place of `prompt`, while the chips are showing.
    # In place of `note`, for particular selections: their words, sorted and joined by spaces.
    notes: Mapping[str, Text] = {}
    timer: str = ""  # The timer whose seconds run out on the button.


class Scene(Struct):
    arrangement: Arrangement
    subtitle: Text
    status: Text  # Who must do what.
    goal: Text  # Heads the scores: what ends the match, and who wins it.
    panels: Sequence[Panel] = ()  # Your own may be left out, if the rest of the table says it all.
    centre: Sequence[Line] = ()
    own: Sequence[Piece] = ()  # On the wood, side by side; a hand goes under the rest.
    actions: Sequence[Action] = ()
    recall: Recall | None = None
    recap: Sequence[Sequence[Card]] = ()  # By seat, the cards shown when the last round ended.
    sides: Sequence[Sequence[Seat]] = ()  # Partners, who share a column of the scores.
    keeps_score: bool = True  # False where one deal decides, so that there is no scoreboard.
    result: Text | None = None  # How the match ended, where naming the winners does not say it.
    silent: bool = False  # While the rules forbid talk: no phrases, no hints and no turn timer.
    stuck: bool = False  # In a solitaire: by what the player has seen, nothing more can be gained.
    finish: Sequence[str] = ()  # In a solitaire: moves that win from here, made by one button.
