"""What the book says of each game."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from ...engine.wording import catalogue
from ...games.catalogue import find, listings
from ...games.durations import minutes_of
from ...games.listing import Listing
from . import signs
from .wording import filled, reworded, rules_of, wording_of

# Browsers cannot look up the page on which something falls, so every chapter is set to fill two.
FRONT_PAGES = 3
PAGES_OF_A_CHAPTER = 2

# The longest chapter that each size of type takes, in lines. The sizes are in `paper.css`.
_TYPE_SIZES = {"large": 86, "medium": 97, "small": 110}
_LETTERS_IN_A_LINE = 95
_AN_EVENING = 180  # Minutes.


@dataclass(frozen=True, kw_only=True)
class Chapter:
    game: Listing
    number: int
    page: int
    minutes: str
    cover: Markup
    deck: Markup
    rules: Markup
    terms: list[tuple[str, Markup]]
    summary: dict[str, Markup]  # By the key of each part's heading.
    type_size: str


def chapters(language: str) -> list[Chapter]:
    return [chapter_of(game, language) for game in listings()]


@cache
def chapter_of(game_id: str, language: str) -> Chapter:
    game, wording = find(game_id), wording_of(game_id, language)
    place = list(listings()).index(game_id)
    rules = rules_of(game, language)
    texts = catalogue(language) | catalogue(language, game_id)
    terms = [
        (term.words[0], reworded(texts[term.meaning.key], wording).strip())
        for term in game.terms(language)
    ]
    summary = {
        heading: signs.blocks(filled(passage, game, language), language)
        for heading, passage in {
            "book.part.deck": wording.deck,
            "book.part.deal": wording.deal,
            "book.part.turn": wording.turn,
            "book.part.scoring": wording.scoring,
            "book.part.end": wording.end,
        }.items()
    }
    return Chapter(
        game=game,
        number=place + 1,
        page=FRONT_PAGES + place * PAGES_OF_A_CHAPTER + 1,
        minutes=_span(minutes_of(game_id)[game.players[0] - 1 :]),
        cover=signs.pictured(game.cover.split(), language),
        deck=summary["book.part.deck"],
        rules=signs.blocks(rules, language),
        terms=[(_capital(word), signs.inline(meaning, language)) for word, meaning in terms],
        summary=summary,
        type_size=_type_size("\n".join([wording.deck, rules, *map(" ".join, terms)])),
    )


def _span(minutes: list[int]) -> str:
    """From the shortest match to the longest, which is left open if nobody would finish it."""
    if minutes and max(minutes) > _AN_EVENING:
        return f"{min(minutes)}+"
    return "\N{EN DASH}".join(map(str, sorted({min(minutes), max(minutes)}))) if minutes else ""


def _capital(word: str) -> str:
    """Spanish may open with «¡»."""
    first = next((place for place, letter in enumerate(word) if letter.isalnum()), 0)
    return word[:first] + word[first].upper() + word[first + 1 :]


def _type_size(source: str) -> str:
    lines = sum(map(_height, source.splitlines()))
    return next((size for size, most in _TYPE_SIZES.items() if lines <= most), "smallest")


def _height(line: str) -> float:
    """About how many lines of print a line of Markdown takes."""
    if not line or line.startswith("|-"):
        return 0.3
    return {"#": 1.5, ">": 3.5, "|": 0.4}.get(line[0], 0) + len(line) // _LETTERS_IN_A_LINE + 1
