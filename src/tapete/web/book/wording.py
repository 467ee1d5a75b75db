"""A game's words for people who hold real cards. `docs/texts.md` describes its `book-*.toml`."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from ...games.listing import Listing
from ...layout.guide import as_played

_TABLE = re.compile(r"(?:^\|.*\n)+", re.MULTILINE)
_QUOTED_TABLE = re.compile(r" ?\[table (\d+)\] ?")
_LIST_MARK = re.compile(r"(?:- |\d+\. )?")
_BETWEEN_SENTENCES = re.compile(r"(?:(?<=\.)|(?<=\.\*\*)) +")


@dataclass(frozen=True, kw_only=True)
class Wording:
    deck: str
    deal: str
    turn: str
    scoring: str
    end: str
    sheet: dict[str, Any]
    # What the rules page says of the screen, and what the book says in its place.
    phrases: dict[str, str] = field(default_factory=dict)
    sentences: dict[str, str] = field(default_factory=dict)  # By a few of their words.


@cache
def wording_of(game: str, language: str) -> Wording:
    file = files("tapete") / "games" / game / f"book-{language}.toml"
    return Wording(**tomllib.loads(file.read_text("utf-8")))


def rules_of(game: Listing, language: str) -> str:
    """The rules page, in Markdown, with nothing left in it about a screen."""
    return reworded(game.rules_page(language), wording_of(game.id, language))


def reworded(page: str, wording: Wording) -> str:
    for phrase, instead in wording.phrases.items():
        page = page.replace(phrase, instead)
    lines = (_line_reworded(line, wording.sentences) for line in page.splitlines())
    return "".join(f"{line}\n" for line in lines if line is not None)


def filled(passage: str, game: Listing, language: str) -> str:
    """With the usual value of each `{option}`, and `[table 2]` copied from the rules page."""
    tables = _TABLE.findall(rules_of(game, language))
    passage = as_played(passage, {name: each.default for name, each in game.options.items()}, None)
    return _QUOTED_TABLE.sub(lambda found: f"\n\n{tables[int(found[1]) - 1]}\n", passage)


def _line_reworded(line: str, sentences: dict[str, str]) -> str | None:
    """`None` if nothing is left of the line."""
    if not any(words in line for words in sentences):
        return line
    mark = _LIST_MARK.findall(line)[0]
    kept = [
        next((instead for words, instead in sentences.items() if words in sentence), sentence)
        for sentence in _BETWEEN_SENTENCES.split(line.removeprefix(mark))
    ]
    return mark + " ".join(filter(None, kept)) if any(kept) else None
