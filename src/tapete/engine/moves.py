"""Moves, their notation, and the verbs that games make them from."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from .cards import FACES, NO_CARDS, Card, Cards
from .errors import UnreadableMove
from .text import Text

_LONGEST_NOTATION: Final = 200


class OthersSee(Enum):
    """How much of a move the rest of the table learns."""

    ALL = auto()
    VERB = auto()
    NOTHING = auto()


@final
class Verb:
    """A kind of move. In a `race`, the quickest reaction goes first, whatever arrives first."""

    def __init__(
        self, name: str, *, others_see: OthersSee = OthersSee.ALL, race: bool = False
    ) -> None:
        self.name: Final = name
        self.others_see: Final = others_see
        self.race: Final = race
        self.bare: Final = Move(name)
        self.singles: Final = [Move(name, card.alone) for card in FACES]  # Made once, and shared.

    def __call__(self, cards: Card | Cards = NO_CARDS, *words: str) -> Move:
        """The move of this verb with these cards and words."""
        return Move(self.name, cards.alone if isinstance(cards, Card) else cards, words)

    def naming(self, *words: str) -> Move:
        """The move of this verb with these words, and no cards."""
        return Move(self.name, NO_CARDS, words)


@final
@mypyc_attr(acyclic=True)
class Move:
    """A move. `str` gives its notation: the verb, then its cards, then any other words.

    verb   a `str`, such as "play"
    cards  its `Cards`, which may be none
    words  a tuple of `str`: a suit, a place, a bid or an amount

    Moves are equal when their parts are, and can be hashed. No move equals a string.

    >>> move = Move.parse("play 8h c")
    >>> move.verb, move.card, move.words
    ('play', 8h, ('c',))

    `card` and `parse` are public too. Any other attribute is internal.
    """

    def __init__(self, verb: str, cards: Cards = NO_CARDS, words: tuple[str, ...] = ()) -> None:
        self.verb: Final = verb
        self.cards: Final = cards
        self.words: Final = words
        self.size: Final[int] = len(cards)
        self._card: Final = cards[0] if self.size == 1 else None

    @staticmethod
    def parse(notation: str) -> Move:
        """Read notation, in any letter case, or raise `UnreadableMove`. It checks no rule.

        >>> Move.parse("Move 10H  F")
        move Th f
        """
        words = notation.lower().split()
        if not words or len(notation) > _LONGEST_NOTATION or not "".join(words).isprintable():
            raise UnreadableMove(Text("refusal.unreadable"))
        cards: list[Card] = []
        for word in words[1:]:
            card = Card.named(word)
            if card is None or len(card.name) == 1:  # A rank alone is a word, as in `bid 3`.
                break
            cards.append(card)
        return Move(words[0], Cards.collect(cards), tuple(words[1 + len(cards) :]))

    @staticmethod
    def read(move: object) -> Move:
        """A move, whether it is given as one or in notation."""
        if isinstance(move, Move):
            return move
        if not isinstance(move, str):
            raise UnreadableMove(Text("refusal.unreadable"))
        return Move.parse(move)

    @property
    def card(self) -> Card:
        """The card of a move that has just one. For any other move it raises `ValueError`."""
        if self._card is None:
            raise ValueError(f"{self} is not a move of one card")
        return self._card

    def uses(self, verb: Verb) -> bool:
        return self.verb == verb.name

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return False
        return self.verb == other.verb and self.cards == other.cards and self.words == other.words

    def __hash__(self) -> int:
        return hash((self.verb, self.cards, self.words))

    def __dir__(self) -> list[str]:
        return ["verb", "cards", "words", "card", "parse"]

    def __reduce__(self) -> tuple[object, ...]:
        return _move_written, (repr(self),)

    def __repr__(self) -> str:
        return " ".join([self.verb, *[card.name for card in self.cards], *self.words])


def _move_written(notation: str) -> Move:
    return Move.parse(notation)
