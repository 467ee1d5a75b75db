"""A sheet as CSV: a line for each row, with its points, the running totals and its facts."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from ..engine.text import Text
from ..engine.wording import Reader
from ..forms import NOBODY, Kind, Question
from .fold import Fold, Line
from .model import Adjustment, Rematch, Sheet
from .reading import Reading
from .titles import side_name, title_of

Cell: TypeAlias = int | str | None
Column: TypeAlias = tuple[str, int | None]  # A question's label, and whom it is about.

# Quotes do not stop a spreadsheet from reading `007` as a number, and an apostrophe would show.
AS_TEXT = "\N{ZERO WIDTH SPACE}"
_TRUTH_VALUES = ("true", "false", "verdadero", "falso")
_FORMULA_WITHIN = re.compile(r'([,;])(?=[ "]*[-+=@])')


def as_csv(sheet: Sheet, language: str, separator: str) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and splits only at its region's separator."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    for cells in _table(Fold(sheet), language):
        writer.writerow([_unsplittable(cell) if isinstance(cell, str) else cell for cell in cells])
    return file.getvalue().encode("utf-8-sig")


def as_text(typed: str) -> str:
    """Mark whatever could be taken for a formula, a number, a date or a truth value."""
    is_a_word = typed[:1].isalpha() and not any(map(str.isdigit, typed))
    safe = not typed or (is_a_word and typed.casefold() not in _TRUTH_VALUES)
    return typed if safe else AS_TEXT + typed


def _unsplittable(text: str) -> str:
    """A spreadsheet that splits at the other separator must not find a formula either."""
    return _FORMULA_WITHIN.sub(rf"\1{AS_TEXT}", text)


def _table(fold: Fold, language: str) -> Iterator[list[Cell]]:
    say, sheet, sides = Reader(language).plain, fold.sheet, _everyone(fold)
    names = [side_name(sheet, side, language) for side in sides]
    facts = [_facts(sheet, line.reading, language) for line in fold.lines]
    asked = _columns(sheet, facts)
    points = "real_deck.csv.wins" if fold.kind.one_deal else "real_deck.csv.points"
    yield [
        say(Text("real_deck.csv.match")),
        say(Text("real_deck.csv.row")),
        *(say(Text(points, name=name)) for name in names),
        *(say(Text("real_deck.csv.total", name=name)) for name in names),
        say(Text("real_deck.csv.dealer")),
        *(_heading(sheet, label, player, language) for label, player in asked),
        say(Text("real_deck.csv.note")),
        say(Text("real_deck.csv.flaws")),
    ]
    match = 1
    for line, answers in zip(fold.lines, facts, strict=True):
        row, reading = line.row, line.reading
        match += isinstance(row, Rematch)
        adjusts = isinstance(row, Adjustment)
        yield [
            match,
            say(Text("sheet.row.adjustment") if adjusts else title_of(fold, line, language)),
            *(line.points.get(side[0]) for side in sides),
            *(line.totals.get(side[0]) for side in sides),
            as_text(sheet.name_of(reading.seated[reading.scorer.dealer])) if reading else None,
            *(answers.get(column) for column in asked),
            as_text(row.note) if isinstance(row, Adjustment) else None,
            as_text(_flaws(sheet, line, language)),
        ]


def _everyone(fold: Fold) -> list[list[int]]:
    """The present sides, and then those who only played an earlier match."""
    earlier = [each.id for each in fold.sheet.players if each.id not in fold.totals]
    return fold.sides() + [[player] for player in earlier]


def _columns(sheet: Sheet, facts: list[dict[Column, Cell]]) -> list[Column]:
    found = dict.fromkeys(column for answers in facts for column in answers)
    labels = list(dict.fromkeys(label for label, _ in found))
    players = [None, *(player.id for player in sheet.players)]
    return sorted(found, key=lambda column: (labels.index(column[0]), players.index(column[1])))


def _heading(sheet: Sheet, label: str, player: int | None, language: str) -> str:
    if player is not None:
        named = Text("real_deck.csv.fact", question=label, name=sheet.name_of(player))
        label = Reader(language).plain(named)
    return label if label[0].isalpha() else as_text(label)  # A question may begin with a name.


def _reader(sheet: Sheet, reading: Reading | None, language: str) -> Reader:
    return Reader(language, [sheet.name_of(each) for each in reading.seated] if reading else [])


def _facts(sheet: Sheet, reading: Reading | None, language: str) -> dict[Column, Cell]:
    facts: dict[Column, Cell] = {}
    if reading is None:
        return facts
    reader = _reader(sheet, reading, language)
    questions = {question.name: question for question in reading.questions}
    for (name, seat), answer in reading.answers.items():
        cell = _answer(questions[name], answer, reader)
        column = reader.plain(questions[name].label), None if seat is None else reading.seated[seat]
        facts[column] = as_text(cell) if isinstance(cell, str) else cell
    return facts


def _answer(question: Question, answer: Any, reader: Reader) -> int | str:
    labels = {each.value: reader.plain(each.label) for each in question.choices if each.label}
    match question.kind:
        case Kind.NUMBER:
            return answer if isinstance(answer, int) else labels.get(answer, str(answer))
        case Kind.SWITCH:
            return reader.plain(Text("real_deck.csv.yes" if answer else "real_deck.csv.no"))
        case Kind.TALLY:
            return " ".join(labels.get(each, str(each)) for each in answer)
        case Kind.PLAYER if answer == NOBODY:
            return reader.plain(question.nobody or Text("sheet.ask.nobody"))
    seats = answer if isinstance(answer, list) else [answer]
    return ", ".join(reader.plain(Text("trick.player", who=seat)) for seat in seats)


def _flaws(sheet: Sheet, line: Line, language: str) -> str:
    flaws = [line.ignored] if line.ignored else line.reading.flaws if line.reading else []
    return " ".join(map(_reader(sheet, line.reading, language).plain, flaws))
