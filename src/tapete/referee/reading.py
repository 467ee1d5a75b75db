"""The cards of one question, checked against each other and against one deck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from ..engine.cards import DECK_WITH_JOKERS, JOKER, NO_SUIT, SUITS, Card, Cards
from ..engine.errors import Refusal
from ..engine.inputs import wrong_type
from ..engine.text import Text
from ..forms.referee import NO_JOKERS
from .parsing import read_cards

Given: TypeAlias = str | Card | Cards | Sequence[str | Card]


class Unfinished(Refusal):
    """Nothing is wrong so far, but more is needed."""


class Group(NamedTuple):
    name: str
    label: Text
    cards: tuple[Card, ...]


def label_of(name: str, number: int = 0) -> Text:
    return Text("referee.numbered_hand", n=number) if number else Text(f"referee.group.{name}")


def text_of(name: str, given: object) -> str:
    if isinstance(given, str | Card):
        return str(given)
    if isinstance(given, Cards | list | tuple):
        return ", ".join(text_of(name, each) for each in given)
    raise wrong_type(name, "cards as text", given)


class Reading:
    """`no_joker` is why there can be none, or `None` where the deck has its two."""

    def __init__(self, no_joker: Text | None, *, ranks_alone: bool = False) -> None:
        self._no_joker: Final = no_joker
        self._ranks_alone: Final = ranks_alone
        self.groups: Final[list[Group]] = []
        self.letter_c = False

    def take(
        self, name: str, given: Given, least: int, most: int = 0, *, number: int = 0
    ) -> tuple[Card, ...]:
        """Reads a group of `least` to `most` cards, which no other group may repeat."""
        typed = read_cards(text_of(name, given), ranks_alone=self._ranks_alone)
        key = f"{name}_{number}" if number else name
        group = Group(key, label_of(name, number), typed.cards)
        self.letter_c |= typed.letter_c
        self.groups.append(group)
        self._check_deck(group)
        self._check_size(group, least, most or least)
        return typed.cards

    def refusal(self, reason: Text, kind: type[Refusal] = Refusal) -> Refusal:
        """A `c` that was meant as «corazones» may be the real cause."""
        return kind(Text("referee.with_c", reason=reason) if self.letter_c else reason)

    def _check_deck(self, group: Group) -> None:
        every = [card for each in self.groups for card in each.cards]
        for card in group.cards:
            if card is JOKER:
                if self._no_joker is not None:
                    raise Refusal(self._no_joker)
                if every.count(JOKER) > DECK_WITH_JOKERS.count(JOKER):
                    raise Refusal(Text("referee.refusal.jokers", n=every.count(JOKER)))
            elif card.suit is not NO_SUIT and every.count(card) > 1:
                raise self.refusal(self._repeated(card, group))
            elif (alike := sum(other.rank is card.rank for other in every)) > len(SUITS):
                rank = Card.parse(card.name[0])
                if any(other is rank for other in every):
                    raise Refusal(Text("referee.refusal.too_many_alike", card=rank, n=alike))

    def _repeated(self, card: Card, group: Group) -> Text:
        first = next(each for each in self.groups if card in each.cards)
        if first is group:
            return Text("referee.refusal.repeated", card=card, group=group.label)
        return Text("referee.refusal.shared", card=card, first=first.label, second=group.label)

    def _check_size(self, group: Group, least: int, most: int) -> None:
        if least <= len(group.cards) <= most:
            return
        wanted = Text("referee.between", least=least, most=most)
        if least == most:
            wanted = Text("referee.exactly", n=most)
        key = "referee.refusal.miscounted" if group.cards else "referee.refusal.empty"
        reason = Text(key, group=group.label, wanted=wanted, n=len(group.cards), cards=group.cards)
        raise Unfinished(reason) if len(group.cards) < least else Refusal(reason)


def without_jokers() -> Reading:
    return Reading(NO_JOKERS)
