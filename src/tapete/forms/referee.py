"""The contract between the referee and a game. The referee reads the cards, and the game rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from ..engine.cards import DECK, NO_SUIT, SUITLESS, Card, Suit
from ..engine.text import Text
from ..mechanics.trumps import Ranking, with_trumps

OptionsT = TypeVar("OptionsT")

NO_JOKERS = Text("referee.refusal.no_jokers")


@dataclass(frozen=True)
class Item:
    """One line of a result: its `kind`, its `cards`, and its `points` if it adds any up."""

    kind: str
    cards: tuple[Card, ...]
    points: int | None
    label: Text = field(repr=False)


def name_of(text: Text) -> str:
    """The last word of its key. That of an item or a rule is public, so it never changes."""
    return text.key.rpartition(".")[2]


def item(label: Text, cards: Iterable[Card], points: int | None = None) -> Item:
    return Item(name_of(label), tuple(cards), points, label)


class Sum(NamedTuple):
    items: Sequence[Item]
    total: int
    reasons: tuple[Text, ...] = ()


class _Referee(Generic[OptionsT]):
    house_rules: ClassVar[tuple[str, ...]] = ()  # The options that can change an answer.
    has_jokers: ClassVar[bool] = False  # Under any options.

    def __init__(self, options: OptionsT) -> None:
        self.options = options

    def why_no_joker(self) -> Text | None:
        return None if self.has_jokers else NO_JOKERS


class TrickReferee(_Referee[OptionsT]):
    """Says who takes a trick."""

    trumps: ClassVar[tuple[Suit, ...]]  # What they can be, `NO_SUIT` included. One is not asked.
    may_sit_out: ClassVar[int] = 0  # How many players can be missing from a trick.

    def why_left_out(self, card: Card, played: int) -> Text | None:
        """Why the card is not in the deck, when a trick has so many."""
        return None

    def ranking(self, trumps: Suit) -> Ranking:
        return with_trumps(trumps)

    def role(self, card: Card, ranking: Ranking, led: Suit) -> Text:
        """What a card is in this trick."""
        if card in ranking.trump_cards:
            return Text("referee.item.trump")
        return Text("referee.item.suit_led" if card.suit is led else "referee.item.other_suit")

    def rule(self, winner: Card, ranking: Ranking, led: Suit) -> Text:
        """Why that card takes it."""
        if winner in ranking.trump_cards:
            return Text("referee.rule.trump", card=winner)
        return Text("referee.rule.suit_led", card=winner, led=led)

    def remark(self, played: Sequence[Card], ranking: Ranking) -> Text:
        if ranking.trumps is NO_SUIT:
            return Text("referee.no_trumps")
        return Text("referee.trumps_are", suit=ranking.trumps)


class SumReferee(_Referee[OptionsT]):
    """Says what some cards add up to."""

    group: ClassVar[str] = "hand"  # What they are called: a key of `referee.group`.
    size: ClassVar[int] = 0  # How many there must be, unless any number will do.
    columns: ClassVar[int] = 0  # If they lie in a grid.

    def add_up(self, cards: Sequence[Card]) -> Sum:
        """A card may have no suit. Cards that cannot be counted raise `Refusal`."""
        raise NotImplementedError


AnyReferee: TypeAlias = TrickReferee[Any] | SumReferee[Any]


def with_suits(typed: Sequence[Card]) -> list[tuple[Card, Card]]:
    """Each card beside one that the game's code knows: a rank alone borrows a free suit."""
    free = {
        card.rank: [c for c in DECK if c.rank is card.rank and c not in typed] for card in typed
    }
    return [(card, free[card.rank].pop() if card in SUITLESS else card) for card in typed]
