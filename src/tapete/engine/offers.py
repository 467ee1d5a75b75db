"""Offers, which describe the legal moves without listing them."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from math import comb, perm
from typing import Any, Final, SupportsIndex, final, overload

from mypy_extensions import mypyc_attr

from .cards import NO_CARDS, Cards
from .errors import UnreadableMove
from .moves import Move, OthersSee, Verb

_MOVES_IN_A_REPR: Final = 13


class Choice:
    """Any `pick` different words from `among`: places, suits, bids. Order counts if `ordered`."""

    def __init__(self, among: list[str], pick: int = 1, ordered: bool = False) -> None:
        self.among: Final = among
        self.pick: Final = pick
        self.ordered: Final = ordered
        self.ways = len(among)
        if pick != 1:
            self.ways = perm(len(among), pick) if ordered else comb(len(among), pick)

    def words_at(self, index: int) -> list[str]:
        if self.pick == 1:
            return [self.among[index]]
        rest, chosen = self.among.copy(), []
        for still in range(self.pick - 1, -1, -1):
            if self.ordered:
                position, index = divmod(index, perm(len(rest) - 1, still))
                chosen.append(rest.pop(position))
                continue
            while index >= comb(len(rest) - 1, still):
                index -= comb(len(rest) - 1, still)
                rest.pop(0)
            chosen.append(rest.pop(0))
        return chosen

    def accepts(self, words: tuple[str, ...]) -> bool:
        if self.pick == 1:
            return len(words) == 1 and words[0] in self.among
        return len(set(words)) == self.pick and all(word in self.among for word in words)

    def to_dict(self) -> dict[str, Any]:
        return {"pick": self.pick, "among": self.among.copy(), "ordered": self.ordered}


@final
class _Prebuilt(Choice):
    """A choice of one word that keeps its moves, so that none is built as it is played."""

    def __init__(self, verb: Verb, among: list[str]) -> None:
        super().__init__(among)
        self.moves: Final = [verb.naming(word) for word in among]


@final
class Amount(Choice):
    """A whole number from `least` to `most`."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__([])
        self.least: Final = least
        self.most: Final = most
        self.ways = max(0, most - least + 1)

    def words_at(self, index: int) -> list[str]:
        return [str(self.least + index)]

    def accepts(self, words: tuple[str, ...]) -> bool:
        amount = whole_number(words[0]) if words else None
        return amount is not None and self.least <= amount <= self.most

    def to_dict(self) -> dict[str, Any]:
        return {"pick": 1, "least": self.least, "most": self.most}


def whole_number(word: str) -> int | None:
    """The number that a word of a move is, if it is written as one would be printed."""
    plain = word.isascii() and word.isdigit() and str(int(word)) == word
    return int(word) if plain else None


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Offer:
    """A seat's legal moves, as a lazy list: `len`, index, slice, iterate, `in`.

    A move is built only when it is asked for, as there can be millions. `in` takes notation too.

    >>> import tapete
    >>> match = tapete.new("holdem", players=2, seed=1, dealer=0)
    >>> moves = match.moves(0)
    >>> len(moves), moves[:3], moves[-1], "raise 12" in moves
    (99, [fold, call, raise 4], raise 100, True)

    Its named attributes are all internal.
    """

    def __init__(
        self,
        verb: Verb,
        pick: int = 0,
        among: Cards = NO_CARDS,
        then: tuple[Choice, ...] = (),
        other: Offer | None = None,
    ) -> None:
        """A verb with any `pick` cards from `among` and `then` its choices.

        Every way of filling it is legal. Join alternatives with `|`.

        >>> list(Offer(Verb("play"), pick=1, among=Cards.parse("2c Qs")) | Offer(Verb("draw")))
        [play 2c, play Qs, draw]
        >>> list(Offer(Verb("look"), then=(Choice(["1", "2", "3"], pick=2),)))
        [look 1 2, look 1 3, look 2 3]
        """
        ways = among.ways_to_pick(pick)
        for choice in then:
            ways *= choice.ways
        self.verb: Final = verb
        self.pick: Final = pick
        self.among: Final = among
        self.then: Final = then
        self._other: Final = other
        self._ways: Final = ways

    def __or__(self, other: Offer) -> Offer:
        rest = other if self._other is None else self._other | other
        return Offer(self.verb, self.pick, self.among, self.then, rest) if self._ways else rest

    def alternatives(self) -> list[Offer]:
        """Each of the offers joined here that has a move, on its own."""
        alone = []
        offer: Offer | None = self
        while offer is not None:
            if offer._ways:
                alone.append(Offer(offer.verb, offer.pick, offer.among, offer.then))
            offer = offer._other
        return alone

    @property
    def races(self) -> bool:
        """Whether any of these moves is made in a race."""
        return any(offer.verb.race for offer in self.alternatives())

    def using(self, verb: Verb) -> Offer:
        """Those of these moves that use `verb`."""
        return any_of([offer for offer in self.alternatives() if offer.verb.name == verb.name])

    def verb_of(self, move: Move) -> Verb | None:
        """The verb that offers `move`, if any does."""
        if (
            move.uses(self.verb)
            and move.cards <= self.among
            and move.size == self.pick
            and (self._accepts(move.words) if self.then else not move.words)
        ):
            return self.verb
        return None if self._other is None else self._other.verb_of(move)

    def _accepts(self, words: tuple[str, ...]) -> bool:
        if len(self.then) == 1:
            return len(words) == self.then[0].pick and self.then[0].accepts(words)
        read = 0
        for choice in self.then:
            if not choice.accepts(words[read : read + choice.pick]):
                return False
            read += choice.pick
        return read == len(words)

    def at(self, index: int) -> Move:
        """`self[index]` for an index from 0. Compiled, it is quicker."""
        if index < self._ways and self.pick == 1 and not self.then:
            return self.verb.singles[self.among.face_position(index)]
        return self._built_at(index)

    def _built_at(self, index: int) -> Move:
        if index >= self._ways:
            if self._other is None:
                raise IndexError("no such move")
            return self._other.at(index - self._ways)
        if not self.pick and not self.then:
            return self.verb.bare
        if not self.pick and len(self.then) == 1:
            choice = self.then[0]
            if isinstance(choice, _Prebuilt):
                return choice.moves[index]
        words: list[str] = []
        for choice in reversed(self.then):
            words = choice.words_at(index % choice.ways) + words
            index //= choice.ways
        return Move(self.verb.name, self.among.combination(self.pick, index), tuple(words))

    def __len__(self) -> int:
        return self._ways if self._other is None else self._ways + len(self._other)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and index >= 0:
            return self.at(index)
        return self._unusual_item(index)

    def _unusual_item(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self.at(each) for each in range(len(self))[index]]
        position = operator.index(index)
        if position < -len(self):
            raise IndexError("no such move")
        return self.at(position + len(self) if position < 0 else position)

    def __iter__(self) -> Iterator[Move]:
        for index in range(len(self)):
            yield self.at(index)

    def __reversed__(self) -> Iterator[Move]:
        for index in range(len(self) - 1, -1, -1):
            yield self.at(index)

    def __contains__(self, move: object) -> bool:
        try:
            read = Move.parse(move) if isinstance(move, str) else move
        except UnreadableMove:
            return False
        return isinstance(read, Move) and self.verb_of(read) is not None

    def to_list(self) -> list[dict[str, Any]]:
        """JSON data. A move is the verb and then, for each part, `pick` words from its `among`."""
        offers = []
        for offer in self.alternatives():
            parts = [choice.to_dict() for choice in offer.then]
            if offer.pick:
                cards = [card.name for card in offer.among]
                parts.insert(0, {"pick": offer.pick, "among": cards, "ordered": False})
            offers.append({"verb": offer.verb.name, "parts": parts, "race": offer.verb.race})
        return offers

    def __dir__(self) -> list[str]:
        return []

    def __reduce__(self) -> tuple[object, ...]:
        described = [
            (
                (offer.verb.name, offer.verb.others_see.name, offer.verb.race),
                (offer.pick, offer.among),
                [choice.to_dict() for choice in offer.then],
            )
            for offer in self.alternatives()
        ]
        return _offer_described, (described,)

    def __repr__(self) -> str:
        count = len(self)
        if not count:
            return "<no moves>"
        shown = [repr(self.at(index)) for index in range(min(count, _MOVES_IN_A_REPR))]
        more = ", ..." if count > _MOVES_IN_A_REPR else ""
        return f"<{count} {'move' if count == 1 else 'moves'}: {', '.join(shown)}{more}>"


def any_of(offers: list[Offer]) -> Offer:
    """The offers joined, in order."""
    joined = NOTHING
    for offer in reversed(offers):
        joined = offer if joined is NOTHING else offer | joined
    return joined


def any_word(verb: Verb, words: list[str]) -> Offer:
    """A move for each of `words`. It is slow to make and quick to use, so make it once."""
    return Offer(verb, then=(_Prebuilt(verb, words),))


def each_of(verb: Verb, groups: list[Cards]) -> Offer:
    """A move for each of these different groups of cards."""
    return any_of([Offer(verb, len(group), group) for group in groups])


def _offer_described(described: list[Any]) -> Offer:
    offers = []
    verbs: dict[object, Verb] = {}  # A verb is slow to make.
    for kind, (pick, among), then in described:
        if kind not in verbs:
            verbs[kind] = Verb(kind[0], others_see=OthersSee[kind[1]], race=kind[2])
        verb = verbs[kind]
        choices = [
            Choice(**part) if "among" in part else Amount(part["least"], part["most"])
            for part in then
        ]
        offers.append(Offer(verb, pick, among, tuple(choices)))
    return any_of(offers)


NOTHING: Final = Offer(Verb("play"), pick=1, among=NO_CARDS)
Sequence.register(Offer)  # So that `random.sample` takes one.
