"""What a beginner reads about a game: its terms, and its rules as one table plays them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..engine.text import Text
from ..engine.wording import catalogue

_VALUE = re.compile(r"\{(\w+)\}")
_PASSAGE = re.compile(r"\{(?P<not>not )?(?P<option>\w+)(?:=(?P<value>\w+))?: (?P<text>[^{}]*)\}")
_VARIANT = re.compile(r"\{\?([\w ]+)\}")
_EMPTY_SECTION = re.compile(r"^## .*\n+(?=## |\Z)", re.MULTILINE)


class Term(NamedTuple):
    words: list[str]  # The forms that it takes. The first is its title.
    meaning: Text


def terms_of(game: str, language: str, rules_page: str) -> list[Term]:
    """The game's own terms, and the shared ones that its rules use and it does not redefine."""
    own = _terms(language, game)
    taken = {word.lower() for term in own.values() for word in term.words}
    shared = [
        Term(words, term.meaning)
        for key, term in _terms(language, "").items()
        if key not in own and (words := [word for word in term.words if word not in taken])
        if re.search(rf"\b({'|'.join(words)})\b", rules_page, re.IGNORECASE)
    ]
    return [*shared, *own.values()]


def _terms(language: str, game: str) -> dict[str, Term]:
    prefix = f"{game}.term." if game else "term."
    terms = {}
    for key, words in catalogue(language, game).items():
        if key.startswith(prefix) and key.endswith(".words"):
            name = key.split(".")[-2]
            forms = [word.strip() for word in words.split(",")]
            terms[name] = Term(forms, Text(f"{prefix}{name}.meaning"))
    return terms


def as_played(page: str, usual: Mapping[str, object], chosen: Mapping[str, object] | None) -> str:
    """Resolve a rules page's markup. With nothing `chosen`, it lists every variant.

    >>> page = "Play to {goal}.{jokers:  Jokers are wild.}\\n- {?goal}A short game."
    >>> print(as_played(page, {"goal": 100, "jokers": False}, {"jokers": True}), end="")
    Play to 100. Jokers are wild.
    """
    values = {**usual, **(chosen or {})}

    def value(found: re.Match[str]) -> str:
        given = values[found[1]]
        numbers = given if isinstance(given, list | tuple) else [given]
        return " / ".join(map(str, numbers)).replace("-", "\N{MINUS SIGN}")

    def passage(found: re.Match[str]) -> str:
        given = values[found["option"]]
        holds = str(given) == found["value"] if found["value"] else bool(given)
        return found["text"] if holds != bool(found["not"]) else ""

    lines = []
    for line in page.splitlines():
        variant = _VARIANT.search(line)
        names = variant[1].split() if variant else []
        if names and all(values[name] == usual[name] for name in names) and chosen is not None:
            continue
        filled = _PASSAGE.sub(passage, _VALUE.sub(value, _VARIANT.sub("", line)))
        if filled.strip() or not line.strip():
            lines.append(filled)
    return _EMPTY_SECTION.sub("", "\n".join(lines) + "\n")
