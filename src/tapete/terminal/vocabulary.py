"""Reads the words of a typed line, by what the scene calls things in either language."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..engine.cards import NO_CARDS, NO_SUIT, Card, Cards
from ..engine.errors import Refusal
from ..engine.moves import Move
from ..engine.offers import Offer
from ..engine.text import Text
from ..engine.wording import LANGUAGES
from ..layout import Scene, Style
from ..referee.parsing import read_cards, read_suit
from ..referee.tokens import folded
from ..referee.vocabulary import AND, ARTICLES, OF
from .blocks import plain
from .labels import common_name, word_label
from .pen import Pen
from .piles import PLACE
from .table import piles_of, spots_in

_LINKS = {*AND, *ARTICLES, *OF, "a", "al", "con", "en", "for", "on", "por", "sobre", "to", "with"}
_BETWEEN_WORDS = re.compile(r"""->|\.(?!\d)|[\s,;:¡!¿?«»“”"'()\[\]…→]""")
_LONGEST_NAME = 3  # In words, as in «dama de picas».
_SHORT_WORD = 2
_NEGATIONS = frozenset(("no", "not"))


class Opening(NamedTuple):
    """A verb that a line may start with, what its button adds, and how many words it takes up."""

    verb: str
    adds: tuple[str, ...]
    length: int


def words_of(line: str) -> list[str]:
    """
    >>> words_of("¡Última! 2.3, Q♠.")
    ['ultima', '2.3', 'q♠']
    """
    return [word for word in _BETWEEN_WORDS.split(folded(line)) if word]


class Vocabulary:
    def __init__(self, scene: Scene, offers: Offer, listed: Mapping[str, Move]) -> None:
        """`listed` has the entries of the list on the screen, by their keys."""
        self._listed = listed
        self._scene, self._pens = scene, [Pen(language) for language in LANGUAGES]
        alternatives = offers.alternatives()
        self.offered_verbs = list(dict.fromkeys(offer.verb.name for offer in alternatives))
        self._cards = NO_CARDS
        for offer in alternatives:
            self._cards = self._cards | offer.among
        chips = [chip.word for action in scene.actions for chip in action.chips]
        choices = [word for offer in alternatives for each in offer.then for word in each.among]
        self._words = dict.fromkeys(choices + chips)

    def openings(self, typed: list[str]) -> list[Opening]:
        """The likeliest first: the longest, then notation, then the main button."""
        names = list(self.names())
        found = [o for o, name in names for o in _matches(o, name, typed)]
        if not found:  # «Lo creo» is also «creo».
            found = [
                o
                for o, name in names
                if len(name[0]) <= _SHORT_WORD and _NEGATIONS.isdisjoint(name)
                for o in _matches(o, [word for word in name if len(word) > _SHORT_WORD], typed)
            ]
        notation = Opening(typed[0], (), 1)
        if notation in found or (not found and self._pens[0].reader.knows(common_name(typed[0]))):
            found = [notation, *(each for each in found if each.length > 1)]
        return sorted(dict.fromkeys(found), key=lambda opening: -opening.length)

    def names(self) -> Iterator[tuple[Opening, list[str]]]:
        actions = sorted(self._scene.actions, key=lambda each: each.style is not Style.PRIMARY)
        taps = [verb for pile, _ in piles_of(self._scene) for verb in pile.tap]
        verbs = dict.fromkeys([*self.offered_verbs, *(each.verb for each in actions), *taps])
        yield from ((Opening(verb, (), 1), [verb]) for verb in verbs)
        for pen in self._pens:
            for action in actions:
                if name := words_of(
                    f"{plain(pen.text(action.label))} {plain(pen.text(action.note))}"
                ):
                    # A grave move takes its whole label: «nil» is not «nil ciego».
                    least = len(words_of(plain(pen.text(action.label)))) if action.confirm else 1
                    yield Opening(action.verb, tuple(action.words), least), name
            for verb in filter(lambda verb: pen.reader.knows(common_name(verb)), verbs):
                yield Opening(verb, (), 1), words_of(pen.reader.plain(common_name(verb)))

    def parts(self, typed: list[str]) -> Move:
        """The cards and the words that were typed, as a move with no verb."""
        cards: list[Card] = []
        words: list[str] = []
        numbers: list[str] = []  # The ranks that were typed in figures, with no suit.
        aliases = self._aliases() if typed else {}
        while typed:
            length, found = self._next_part(typed, aliases)
            words += [each for each in found if isinstance(each, str)]
            cards += [each for each in found if isinstance(each, Card)]
            if length == 1 and typed[0].isdecimal():
                numbers += [_figure(each) for each in found if isinstance(each, Card)]
            typed = typed[length:]
        self._refuse_two_meanings(numbers)
        places = {
            spot.card: spot.word
            for pile, _ in piles_of(self._scene)
            for spot in spots_in(pile)
            if spot.card and spot.word in self._words and spot.card not in self._cards
        }
        words += [places[card] for card in cards if card in places]
        return Move("", self._with_suits([c for c in cards if c not in places]), tuple(words))

    def _refuse_two_meanings(self, numbers: list[str]) -> None:
        """Such a rank may be meant as the list's number, unless it was typed twice."""
        for number in numbers:
            cards = self._listed[number].cards if number in self._listed else NO_CARDS
            if numbers.count(number) == 1 and any(_figure(card) != number for card in cards):
                raise Refusal(Text("terminal.refusal.number_or_rank", word=number, cards=cards))

    def _next_part(
        self, typed: list[str], aliases: dict[frozenset[str], str]
    ) -> tuple[int, list[Card | str]]:
        if typed[0] in ARTICLES | AND:
            return 1, []
        for length in range(min(_LONGEST_NAME, len(typed)), 1, -1):
            if word := aliases.get(frozenset(typed[:length])):
                return length, [word]
            with suppress(Refusal):
                cards = read_cards(" ".join(typed[:length])).cards
                if len(cards) == 1 and typed[length - 1] not in _LINKS:
                    return length, [*cards]
        word = typed[0]
        if word in _LINKS and len(typed) > 1:
            return 1, []
        if word in self._words or frozenset([word]) in aliases:
            return 1, [aliases.get(frozenset([word]), word)]
        with suppress(Refusal):
            if (letter := read_suit(word)[0].letter) in self._words:
                return 1, [letter]
        try:
            return 1, [*read_cards(word).cards]
        except Refusal:
            ranks = _ranks_in(word)
            if ranks and ranks[0].name.lower() in self._words:
                return 1, [ranks[0].name.lower()]
            if ranks and self._cards and not (self._words and word.isdecimal()):
                return 1, [*ranks]
            if PLACE.fullmatch(word) or (self._words and not self._cards):
                return 1, [word]  # The rules say what is wrong with it.
            raise

    def _aliases(self) -> dict[frozenset[str], str]:
        """By their words in any order. One that could mean two things is left out."""
        meanings: dict[frozenset[str], set[str]] = {}
        for word in self._words:
            for name in self._names_of(word):
                said = frozenset(words_of(name))
                for key in (said, said - ARTICLES):
                    meanings.setdefault(key, set()).add(word)
        aliases = {name: min(words) for name, words in meanings.items() if len(words) == 1}
        return aliases | {frozenset([word]): word for word in self._words}

    def _names_of(self, word: str) -> Iterator[str]:
        actions, pieces = self._scene.actions, word.split(".")
        for pen in self._pens:
            label = plain(word_label(pen, self._scene, word))
            yield label
            chips = [chip for action in actions for chip in action.chips if chip.word == word]
            yield from (pen.reader.plain(chip.note) for chip in chips if chip.note)
            if any(list(action.words) == [word] for action in actions):
                yield label.rpartition(" ")[2]
            for pile, owner in piles_of(self._scene):
                if pile.word == word:
                    yield pen.reader.plain(pile.name).partition(" ")[0]
                    yield pen.reader.plain(pile.name)
                if owner is not None and any(spot.word == word for spot in pile.spots):
                    yield " ".join(pieces).replace(str(owner), pen.names[owner], 1)
        if not PLACE.fullmatch(word):
            yield " ".join(pieces)

    def _with_suits(self, cards: list[Card]) -> Cards:
        """A rank alone names the offered cards of that rank, if it was typed once for each."""
        alone = [
            c for c in cards if c.suit is NO_SUIT and len(c.name) == 1 and c not in self._cards
        ]
        named = Cards.collect([card for card in cards if card not in alone])
        for rank, times in Counter(alone).items():
            fitting = [card for card in self._cards - named if card.rank is rank.rank]
            if len(fitting) != times:
                key = "referee.typed.no_suit" if fitting else "terminal.refusal.no_such_rank"
                raise Refusal(Text(key, word=_figure(rank)))
            named = named + Cards.collect(fitting)
        return named


def _figure(card: Card) -> str:
    return card.name[0].replace("T", "10")


def _ranks_in(word: str) -> tuple[Card, ...]:
    with suppress(Refusal):
        return read_cards(word, ranks_alone=True).cards
    return ()


def _matches(opening: Opening, name: list[str], typed: list[str]) -> Iterator[Opening]:
    """A name is typed from its first word. Others may be left out, down to `opening.length`."""
    if not name or name[0] != typed[0]:
        return
    if opening.length <= 1:
        yield opening
    rest = iter(name[1:])
    for length, word in enumerate(typed[1:], 2):
        if word not in rest:
            return
        if length >= opening.length:
            yield opening._replace(length=length)
