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
_MOST_KEYS_KEPT: Final = 20_000  # Keys with no text may be made from what people send.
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


@final
class _Gap:
    """A piece of markup, and the plain text that comes before it."""

    def __init__(self, before: str, found: re.Match[str]) -> None:
        self.before: Final = before
        self.strong: Final[_Template | None] = (
            _Template(found["strong"]) if found["strong"] else None
        )
        self.symbol: Final[str] = found["symbol"] or ""
        self.fact: Final[str] = found["fact"] or ""
        self.form: Final[str] = found["form"] or ""
        self.one: Final[str | None] = found["one"]
        self.many: Final[str] = found["many"] or ""


@final
class _Template:
    def __init__(self, source: str) -> None:
        self.gaps: Final[list[_Gap]] = []
        done = 0
        for found in _MARKUP.finditer(source):
            self.gaps.append(_Gap(source[done : found.start()], found))
            done = found.end()
        self.ending: Final = source[done:]


_PARSED: Final[dict[str, dict[str, _Template | None]]] = {}  # By language and key.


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
        self._parsed: Final = _PARSED.setdefault(language, {})

    def parts(self, text: Text) -> list[Part]:
        return self._fill(self._template(text), text.facts)

    def plain(self, text: Text) -> str:
        return self._flat(self.parts(text))

    def knows(self, text: Text) -> bool:
        return self._find(text.key) is not None

    def as_data(self, value: object) -> object:
        """A text or a card as JSON data: the hook of an encoder that meets one."""
        if isinstance(value, Text):
            return self.parts(value)
        if isinstance(value, Card):
            return value.name
        raise TypeError(f"a {type(value).__name__} cannot be sent")

    def _find(self, key: str) -> _Template | None:
        if key not in self._parsed:
            source = template(key, self.language)
            if source is None and len(self._parsed) > _MOST_KEYS_KEPT:
                return None
            self._parsed[key] = None if source is None else _Template(source)
        return self._parsed[key]

    def _template(self, text: Text) -> _Template:
        """A text about the reader uses its `_you` or `_to_you` wording, where it has one."""
        found: _Template | None = None
        if self._seat is not None and text.facts:
            if text.facts.get("who") == self._seat:
                found = self._find(f"{text.key}_you")
            if found is None and text.facts.get("whom") == self._seat:
                found = self._find(f"{text.key}_to_you")
        found = found or self._find(text.key)
        if found is None:
            raise KeyError(f"there is no {self.language} text for {text.key!r}")
        return found

    def _fill(self, template: _Template, facts: dict[str, object]) -> list[Part]:
        if not template.gaps:
            return [template.ending] if template.ending else []
        parts: list[Part] = []
        for gap in template.gaps:
            parts.append(gap.before)
            name = gap.fact
            if gap.strong is not None:
                parts.append({"strong": self._fill(gap.strong, facts)})
            elif gap.symbol:
                parts.append({"rank": gap.symbol[:-1], "suit": gap.symbol[-1]})
            elif name == "picked":
                parts.append({"picked": gap.form or "plain"})
            elif gap.one is not None:
                parts.append(gap.one if _is_singular(name, facts[name]) else gap.many)
            elif name in ("who", "whom"):
                parts.append(self._people(facts[name]))
            else:
                parts.extend(self._fact(facts[name], gap.form))
        parts.append(template.ending)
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
