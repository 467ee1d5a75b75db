"""Blank score sheets, to fill in with a pencil."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from ...engine.wording import Reader
from ...forms import Answers
from ...forms.scorer import Standing
from ...games.listing import Listing
from . import signs
from .wording import filled, wording_of

_USUAL_COLUMNS = 6  # Of players. A sheet for more is there for the asking.


class Side(NamedTuple):
    players: int
    columns: list[str]


@dataclass(frozen=True, kw_only=True)
class Blank:
    """Grids of `rows` rounds, each with a cell for every note and for every side's columns."""

    game: Listing
    players: int
    row: str  # What a round is called.
    rows: list[str]
    grids: int
    notes: list[str]
    sides: list[Side]
    total: str  # The heading of a last row, if there is one.
    holes: int  # On the peg board that each row has, if any.
    foot: Markup


def blank_of(game: Listing, language: str, players: int | None = None) -> Blank:
    players = players or min(game.players[-1], _USUAL_COLUMNS)
    sheet = wording_of(game.id, language).sheet
    seats, asked = _from_the_scorer(game, language, players)
    facts = [asked[name] for name in sheet.get("questions", ())]
    sides = [Side(len(side), [*facts * len(side), *sheet.get("columns", ())]) for side in seats]
    rows = sheet["rows"]
    if isinstance(rows, str):
        rows = int(filled(rows, game, language))
    return Blank(
        game=game,
        players=players,
        row=sheet["row"],
        rows=[str(n + 1) for n in range(rows)] if isinstance(rows, int) else rows,
        grids=sheet.get("grids", 1),
        notes=sheet.get("notes", []),
        sides=sides if "columns" in sheet else [],
        total=sheet.get("total", ""),
        holes=int(filled(sheet.get("holes", "0"), game, language)),
        foot=signs.blocks(filled(sheet["foot"], game, language), language),
    )


def _from_the_scorer(
    game: Listing, language: str, players: int
) -> tuple[Sequence[Sequence[int]], dict[str, str]]:
    """Who scores together, and what the live sheet calls each of its questions."""
    if game.scorer is None:
        return [[seat] for seat in range(players)], {}
    scorer = game.scorer(Standing(game.settings(), (0,) * players))
    questions = scorer.questions(Answers({}, players))
    say = Reader(language).plain
    return scorer.sides(), {each.name: say(each.label) for each in questions if each.each}
