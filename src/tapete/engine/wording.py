"""Puts a `Text` into a language. `docs/texts.md` describes the catalogues and their markup."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeAlias, final

from .cards import JOKER, Card, Cards, Rank, Suit
from .text import Text

LANGUAGES: Final = ("es", "en")

# Plain text, or one of {"rank": "Q", "suit": "s"}, {"strong": [parts]} and {"picked": form}.
# Names are only ever plain parts, so nothing that a player types is read as markup.
Part: TypeAlias = str | dict[str, Any]

_MARKUP: Final = re.compile(
    r"\*\*(?P<strong>.+?)\*\*"
    r"|\[(?P<symbol>[2-9TJQKA]?[cdhs])\]"
    r"|\{(?P<fact>\w+)(?::(?P<form>\w+)|\|(?P<one>[^|}]*)\|(?P<many>[^|}]*))?\}"
)
_SUIT_SIGNS: Final = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


@cache
def catalogue(language: str, game: str = "") -> dict[str, str]:
    """The shared texts, or one game's, by dotted key. It is empty if there is no such game."""
    if language not in LANGUAGES:
        raise ValueError(f"{language!r} is not one of the languages {LANGUAGES}")
    folder = files("tapete") / "games" / game if game else files("tapete") / "texts"
    texts: dict[str, str] = {}
    for file in folder.iterdir() if folder.is_dir() else ():
        if file.name.endswith(f".{language}.toml"):
            _flatten(tomllib.loads(file.read_text("utf-8")), f"{game}." if game else "", texts)
    return texts


def _flatten(table: dict[str, Any], prefix: str, texts: dict[str, str]) -> None:
    for name, value in table.items():
        if isinstance(value, dict):
            _flatten(value, f"{prefix}{name}.", texts)
        else:
            texts[prefix + name] = value


def template(key: str, language: str) -> str | None:
    return catalogue(language).get(key) or catalogue(language, key.partition(".")[0]).get(key)


def _is_singular(name: str, fact: object) -> bool:
    if isinstance(fact, tuple | Cards):
        return len(fact) == 1
    return name in ("who", "whom") or fact in (1, -1)


@final
class Reader:
    """Someone to be told things: their language, the names at their table, and their own seat.

    >>> Reader("es", ["Ana", "Leo"], seat=0).plain(Text("status.waiting_for", who=(1,)))
    'Esperando a Leo'
    """

    def __init__(self, language: str, names: Sequence[str] = (), seat: int | None = None) -> None:
        self.language: Final = language
        self._names: Final = names
        self._seat: Final = seat

    def parts(self, text: Text) -> list[Part]:
        return self._fill(self._template(text), text.facts)

    def plain(self, text: Text) -> str:
        return self._flat(self.parts(text))

    def knows(self, text: Text) -> bool:
        return template(text.key, self.language) is not None

    def _template(self, text: Text) -> str:
        """A text about the reader uses its `_you` or `_to_you` wording, where it has one."""
        keys = [text.key]
        if self._seat is not None:
            if text.facts.get("whom") == self._seat:
                keys.insert(0, f"{text.key}_to_you")
            if text.facts.get("who") == self._seat:
                keys.insert(0, f"{text.key}_you")
        for key in keys:
            found = template(key, self.language)
            if found is not None:
                return found
        raise KeyError(f"there is no {self.language} text for {text.key!r}")

    def _fill(self, source: str, facts: dict[str, object]) -> list[Part]:
        parts: list[Part] = []
        done = 0
        for found in _MARKUP.finditer(source):
            parts.append(source[done : found.start()])
            done = found.end()
            name, symbol = found["fact"], found["symbol"]
            if found["strong"]:
                parts.append({"strong": self._fill(found["strong"], facts)})
            elif symbol:
                parts.append({"rank": symbol[:-1], "suit": symbol[-1]})
            elif name == "picked":
                parts.append({"picked": found["form"] or "plain"})
            elif found["one"] is not None:
                parts.append(found["one" if _is_singular(name, facts[name]) else "many"])
            elif name in ("who", "whom"):
                parts.append(self._people(facts[name]))
            else:
                parts.extend(self._fact(facts[name], found["form"] or ""))
        parts.append(source[done:])
        return [part for part in parts if part]

    def _fact(self, value: object, form: str) -> list[Part]:
        if isinstance(value, Text):
            return self.parts(value)
        if isinstance(value, Card):
            return self._card(value, form)
        if isinstance(value, Suit):
            if form:
                return self.parts(Text(f"suit.{form}.{value.letter}"))
            return [{"rank": "", "suit": value.letter}]
        if isinstance(value, Cards | tuple):
            spaced: list[Part] = []
            for item in value:
                spaced.extend([" ", *self._fact(item, form)])
            return spaced[1:]
        return [str(value).replace("-", "\N{MINUS SIGN}") if isinstance(value, int) else str(value)]

    def _card(self, card: Card, form: str) -> list[Part]:
        if form == "the":
            feminine = card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING)
            return self.parts(Text("card.the_court" if feminine else "card.the", card=card))
        if card is JOKER:
            return self.parts(Text("card.joker"))
        return [{"rank": card.name[0], "suit": card.name[1:]}]

    def _people(self, seats: Any) -> str:
        names = [self._name(seat) for seat in (seats if isinstance(seats, tuple) else (seats,))]
        if len(names) < 2:
            return "".join(names)
        # Spanish «y» becomes «e» before the sound of an i: «Ana e Inés».
        i_sound = re.match(r"h?[ií](?![aeo])", names[-1], re.IGNORECASE)
        key = "people.and_before_i" if i_sound else "people.and"
        return self.plain(Text(key, others=", ".join(names[:-1]), last=names[-1]))

    def _name(self, seat: int) -> str:
        if seat < len(self._names):
            return self._names[seat]
        return self.plain(Text("people.seat", n=seat))

    def _flat(self, parts: list[Part]) -> str:
        words = []
        for part in parts:
            if isinstance(part, str):
                words.append(part)
            elif "strong" in part:
                words.append(self._flat(part["strong"]))
            elif "rank" in part:
                words.append(part["rank"].replace("T", "10") + _SUIT_SIGNS.get(part["suit"], ""))
            else:
                words.append("…")
        return "".join(words)
