"""Cards and collections of cards. No other module knows that a collection is a bitmask."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from math import comb
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

COMPILED: Final = not __file__.endswith(".py")

# One bit for each face. A second copy of a face lies `_FACES` bits higher, a third as far
# again, so that copies have no identity of their own.
_FACES: Final = 66
_ONE_OF_EACH: Final[int] = (1 << _FACES) - 1
# The 52 cards and one joker fit a machine word, and collections of them take the fast paths.
_ORDINARY_BITS: Final = 0x1FFFFFFFFFFFFF


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15


@final
class Suit:
    """A suit. There is one object for each, so `==` compares them. None of them equals a string.

    name    "clubs", "diamonds", "hearts" or "spades"; "none" for a joker's, and for no trumps
    letter  "c", "d", "h", "s" or "n", as a move names it
    red     True for diamonds and hearts

    >>> Card.parse("Qs").suit == Suit.parse("s"), Card.parse("Qs").suit.name
    (True, 'spades')

    Any other attribute is internal.
    """

    # Compiled, an enum would be slower.
    def __init__(self, name: str, index: int) -> None:
        self.name: Final = name
        self.letter: Final = name[0]
        self.index: Final = index
        self.red: Final = name in ("diamonds", "hearts")
        self.cards: Final = Cards((0x1FFF << 13 * index) & _ORDINARY_BITS)

    @staticmethod
    def parse(letter: str) -> Suit:
        """The suit with this letter. Any other text raises `ValueError`."""
        for suit in [*SUITS, NO_SUIT]:
            if suit.letter == letter:
                return suit
        raise ValueError(f"{letter!r} is not the letter of a suit: c, d, h or s")

    def __dir__(self) -> list[str]:
        return ["name", "letter", "red", "parse"]

    def __reduce__(self) -> tuple[object, ...]:
        return _suit_named, (self.letter,)

    def __repr__(self) -> str:
        return self.name


@final
class Card:
    """A card, from `Card.parse` or a view. It prints as `2c`, `Td` or `Jk`, and in Trio as `7`.

    rank    an `int` that puts the ace high: 2 to 10, jack 11, queen 12, king 13, ace 14, joker 15
    number  an `int` that puts the ace low: ace 1 to king 13, with the joker 0
    suit    its `Suit`, which for a joker and in Trio is named "none"

    There is one object for each face, so two jokers are equal. No card equals a string.

    >>> ace = Card.parse("Ah")
    >>> int(ace.rank), ace.number, ace.suit.name, str(ace)
    (14, 1, 'hearts', 'Ah')

    Any other attribute is internal.
    """

    def __init__(self, rank: Rank, suit: Suit) -> None:
        joker = rank is Rank.JOKER
        letter = "" if suit is NO_SUIT else suit.letter
        position = 0 if joker else int(rank) - 2 if letter else int(rank) - 1
        self.rank: Final[Rank] = rank
        self.suit: Final[Suit] = suit
        self.number: Final[int] = 0 if joker else 1 if rank is Rank.ACE else int(rank)
        self.name: Final[str] = "Jk" if joker else "23456789TJQKA"[rank - 2] + letter
        self.index: Final[int] = 13 * suit.index + position  # Its place in `FACES`.
        self._bit: Final[int] = 1 << self.index
        self.alone: Final[Cards] = Cards(self._bit)

    @staticmethod
    def parse(text: str) -> Card:
        """The card written as `Td`, `10d` or `TD`. Any other text raises `ValueError`."""
        card = Card.named(text)
        if card is None:
            raise ValueError(f"{text!r} is not a card")
        return card

    @staticmethod
    def named(text: str) -> Card | None:
        """The card that `text` names, in any letter case and with `10` for `T`."""
        return _BY_NAME.get(text) or _BY_NAME.get(text.replace("10", "T").capitalize())

    def outranks(self, other: Card) -> bool:
        """Whether this is a higher card of the same suit."""
        return self.suit is other.suit and self._bit > other._bit

    def __dir__(self) -> list[str]:
        return ["rank", "number", "suit", "parse"]

    def __reduce__(self) -> tuple[object, ...]:
        return _card_named, (self.name,)

    def __repr__(self) -> str:
        return self.name


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cards:
    """An immutable collection of cards, ordered by suit and then by rank. It may hold copies.

    It has a `len`, and can be iterated, indexed and hashed. `in` takes a card or its text.
    `+` and `-` add and remove cards, `&` keeps those in both, and `<=` tests for a subset.

    >>> hand = Cards.parse("Qs 4h 9d Ah")
    >>> hand, "Qs" in hand, hand - Cards.parse("Qs 4h")
    (9d 4h Ah Qs, True, 9d Ah)
    >>> Cards.parse("Jk") + Cards.parse("Jk")
    Jk Jk

    Of its named methods, only `parse` and `of` are public.
    """

    def __init__(self, bits: int) -> None:
        self._bits: Final = bits

    @staticmethod
    def parse(text: str) -> Cards:
        """The cards written with spaces between them, as `str` writes them."""
        return Cards.collect([Card.parse(name) for name in text.split()])

    @staticmethod
    def collect(cards: list[Card]) -> Cards:
        bits = 0
        for card in cards:
            bits = _with_another(bits, card._bit) if bits & card._bit else bits | card._bit
        return Cards(bits)

    @staticmethod
    def every(nth: int, pile: list[Card], top: int, bottom: int) -> Cards:
        """One hand's share of a deal: every `nth` card from position `top` down to `bottom`."""
        bits = 0
        while top >= max(bottom, 0):
            bit = pile[top]._bit
            bits = _with_another(bits, bit) if bits & bit else bits | bit
            top -= nth
        return Cards(bits)

    @staticmethod
    def ranked(rank: Rank) -> Cards:
        """One card of `rank` in each suit."""
        return Cards.collect([card for card in _ORDINARY if card.rank is rank])

    def of(self, suit: Suit) -> Cards:
        """Those of one suit, as printed: in Euchre, the left bower is not among the trumps.

        >>> Cards.parse("Qs 4h 9d Ah").of(Suit.parse("h"))
        4h Ah
        """
        return self.among(suit.cards)

    def among(self, faces: Cards) -> Cards:
        """Every copy held of any of `faces`."""
        if self._bits <= _ORDINARY_BITS:
            return Cards(self._bits & faces._bits)
        return Cards.collect([card for card in self if card in faces])

    def with_another(self, card: Card) -> Cards:
        if self._bits & card._bit:
            return Cards(_with_another(self._bits, card._bit))
        return Cards(self._bits | card._bit) if self._bits else card.alone

    def without(self, card: Card) -> Cards:
        """One copy fewer of `card`, if there is any."""
        if self._bits <= _ORDINARY_BITS:
            return Cards(self._bits ^ (self._bits & card._bit))
        return Cards(_with_one_fewer(self._bits, card._bit))

    def distinct(self) -> Cards:
        return self if self._bits <= _ORDINARY_BITS else Cards(self._bits & _ONE_OF_EACH)

    def count(self, card: Card) -> int:
        copies, bits = 0, self._bits
        while bits & card._bit:
            copies += 1
            bits >>= _FACES
        return copies

    def lowest(self) -> Card:
        return self[0]

    def face_position(self, index: int) -> int:
        """Where the card at `index` among the distinct ones lies in `FACES`."""
        if self._bits > _ORDINARY_BITS:
            return self.distinct().listed()[index].index
        rest: i64 = self._bits
        to_skip: i64 = index
        while to_skip > 0 and rest:
            rest &= rest - 1
            to_skip -= 1
        if to_skip < 0 or not rest:
            raise IndexError("no such card")
        return count_bits((rest & -rest) - 1)

    def ways_to_pick(self, size: int) -> int:
        """How many different collections of `size` cards these hold."""
        if size == 1 and self._bits <= _ORDINARY_BITS:
            return count_bits(self._bits)
        return self._ways_to_pick_several(size) if size else 1

    def _ways_to_pick_several(self, size: int) -> int:
        if self._bits > _ORDINARY_BITS:
            return self._ways_among_copies(size)
        return _CHOOSE[len(self) * (_FACES + 1) + size] if size <= _FACES else 0

    def _ways_among_copies(self, size: int) -> int:
        ways = [1] + [0] * size
        for card in self.distinct():
            copies = self.count(card)
            ways = [sum(ways[max(0, n - copies) : n + 1]) for n in range(size + 1)]
        return ways[size]

    def combination(self, size: int, index: int) -> Cards:
        """The collection of `size` cards at `index`, in lexicographic order."""
        if not size:
            return NO_CARDS
        if self._bits > _ORDINARY_BITS:
            return self._combination_of_copies(size, index)
        rest: i64 = self._bits
        chosen: i64 = 0
        left: i64 = len(self)
        while size:
            left -= 1
            with_lowest = _CHOOSE[left * (_FACES + 1) + size - 1]
            if index < with_lowest:
                chosen |= rest & -rest
                size -= 1
            else:
                index -= with_lowest
            rest &= rest - 1
        return Cards(chosen)

    def _combination_of_copies(self, size: int, index: int) -> Cards:
        lowest = self.lowest().alone
        with_lowest = (self - lowest).ways_to_pick(size - 1)
        if index < with_lowest:
            return lowest + (self - lowest).combination(size - 1, index)
        return (self - self.among(lowest)).combination(size, index - with_lowest)

    def __and__(self, other: Cards) -> Cards:
        return Cards(self._bits & other._bits)

    def __or__(self, other: Cards) -> Cards:
        """The union. Unlike `+`, it makes no copies."""
        return Cards(self._bits | other._bits)

    def __add__(self, other: Cards) -> Cards:
        if not self._bits:
            return other
        if not self._bits & other._bits:
            return Cards(self._bits | other._bits)
        return Cards.collect([*self, *other])

    def __sub__(self, other: Cards) -> Cards:
        if self._bits <= _ORDINARY_BITS:
            return Cards(self._bits ^ (self._bits & other._bits))
        return self._without_copies(other)

    def _without_copies(self, other: Cards) -> Cards:
        bits = self._bits
        for card in other:
            bits = _with_one_fewer(bits, card._bit)
        return Cards(bits)

    def __le__(self, other: Cards) -> bool:
        return self._bits & other._bits == self._bits

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def has(self, card: Card) -> bool:
        """`card in self`, which compiled is slower, as it also takes text."""
        return self._bits & card._bit != 0

    def __contains__(self, card: Card | str) -> bool:
        face = card if isinstance(card, Card) else Card.parse(card)
        return self._bits & face._bit != 0

    def __bool__(self) -> bool:
        return self._bits != 0

    def __len__(self) -> int:
        if COMPILED and self._bits <= _ORDINARY_BITS:
            return count_bits(self._bits)
        return self._bits.bit_count()

    def __getitem__(self, index: int) -> Card:
        if index < 0 or self._bits > _ORDINARY_BITS:
            return self.listed()[index]
        return FACES[self.face_position(index)]

    def listed(self) -> list[Card]:
        cards, rest = [], self.distinct()._bits
        while rest:
            cards.append(FACES[(rest ^ (rest - 1)).bit_length() - 1])
            rest &= rest - 1
        if self._bits > _ORDINARY_BITS:
            return [card for card in cards for _ in range(self.count(card))]
        return cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self.listed())

    def __reversed__(self) -> Iterator[Card]:
        return reversed(self.listed())

    def __dir__(self) -> list[str]:
        return ["parse", "of"]

    def __reduce__(self) -> tuple[object, ...]:
        return _cards_named, (str(self),)

    def __str__(self) -> str:
        return " ".join([card.name for card in self.listed()])

    def __repr__(self) -> str:
        return str(self) if self._bits else "<no cards>"


def count_bits(n: i64) -> i64:
    """The bits set in `n`. mypyc has no native `bit_count`, so it adds them in parallel."""
    if not COMPILED:
        return int(n).bit_count()
    n -= (n >> 1) & 0x5555555555555555
    n = (n & 0x3333333333333333) + ((n >> 2) & 0x3333333333333333)
    n = (n + (n >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (n * 0x0101010101010101) >> 56


def _with_another(bits: int, face: int) -> int:
    while bits & face:
        face <<= _FACES
    return bits | face


def _with_one_fewer(bits: int, face: int) -> int:
    while bits & (face << _FACES):
        face <<= _FACES
    return bits ^ (bits & face)


# Pickle needs plain functions: it cannot find a compiled static method by name.


def _suit_named(letter: str) -> Suit:
    return Suit.parse(letter)


def _card_named(name: str) -> Card:
    return Card.parse(name)


def _cards_named(names: str) -> Cards:
    return Cards.parse(names)


CLUBS: Final = Suit("clubs", 0)
DIAMONDS: Final = Suit("diamonds", 1)
HEARTS: Final = Suit("hearts", 2)
SPADES: Final = Suit("spades", 3)
NO_SUIT: Final[Suit] = Suit("none", 4)
SUITS: Final = [CLUBS, DIAMONDS, HEARTS, SPADES]

JOKER: Final = Card(Rank.JOKER, NO_SUIT)
RANKS: Final = [rank for rank in Rank if rank is not Rank.JOKER]
_ORDINARY: Final = [Card(rank, suit) for suit in SUITS for rank in RANKS]
SUITLESS: Final = [Card(rank, NO_SUIT) for rank in RANKS]
FACES: Final = [*_ORDINARY, JOKER, *SUITLESS]
_BY_NAME: Final = {card.name: card for card in FACES}
_CHOOSE: Final = [comb(n, k) for n in range(_FACES + 1) for k in range(_FACES + 1)]

NO_CARDS: Final = Cards(0)
DECK: Final = Cards.collect(_ORDINARY)
DECK_WITH_JOKERS: Final = Cards.collect([*_ORDINARY, JOKER, JOKER])
