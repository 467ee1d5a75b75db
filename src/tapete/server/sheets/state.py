"""What a page is sent about a sheet, in its reader's language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec import Raw

from ...engine.text import Text
from ...engine.wording import Reader
from ...forms import Kind, Question
from ...sheets.fold import Fold, Line
from ...sheets.journal import Journal, Step
from ...sheets.model import Adjustment, Joining, Leaving, Round
from ...sheets.reading import Reading
from ...sheets.titles import outcome, round_title, side_name, title_of
from ..showing.encoding import encoded
from ..showing.lobby_state import options_state


def sheet_state(
    code: str, seq: int, journal: Journal, language: str, now_ms: int
) -> dict[str, Any]:
    fold, sheet = Fold(journal.sheet, now_ms), journal.sheet
    listing, scorer, sides = fold.listing, fold.scorer(fold.elapsed_ms), fold.sides()
    distance = None if fold.over else scorer.distance()
    reader = _reader(fold, fold.seated, language)
    state = {
        "code": code,
        "seq": seq,
        "game": listing.id,
        "title": listing.text("title"),
        "options": options_state(listing, sheet.options),
        "players": [
            {"id": each.id, "name": each.name, "seated": each.id in fold.seated}
            for each in sheet.players
        ],
        "one_deal": fold.kind.one_deal,
        "open_table": fold.kind.open_table,
        "lowest_wins": listing.rules.lowest_wins,
        "heading": listing.text("round_heading"),
        "columns": _columns(fold, sides, reader),
        "rows": [_row(fold, line, sides, language) for line in fold.lines],
        "match_begins": len(fold.lines) - len(fold.this_match),
        "form": fold.draft
        and form_state(fold, sheet.draft, fold.draft, fold.numbered + 1, language),
        "result": outcome(fold.sheet, fold.winners, language) if fold.over else None,
        "distance": distance and distance._asdict(),
        "clock": {
            "running": sheet.clock.running_since is not None,
            "elapsed": fold.elapsed_ms,
            "countdowns": [each._asdict() for each in scorer.countdowns()],
        },
        "undo": _step(journal.done),
        "redo": _step(journal.undone),
    }
    return {name: Raw(encoded(value, reader)) for name, value in state.items()}


def _reader(fold: Fold, seated: Sequence[int], language: str) -> Reader:
    return Reader(language, [fold.sheet.name_of(player) for player in seated])


def _step(steps: list[Step]) -> dict[str, Any] | None:
    return {"id": steps[-1].id, "label": Text(f"sheet.step.{steps[-1].does}")} if steps else None


def _columns(fold: Fold, sides: list[list[int]], reader: Reader) -> list[dict[str, Any]]:
    scorer, totals = fold.scorer(), [fold.totals[player] for player in fold.seated]
    best = min(totals) if fold.listing.rules.lowest_wins else max(totals)
    columns = []
    for side in sides:
        first = side[0]
        seats = [fold.seated.index(player) for player in side if player in fold.seated]
        ahead = bool(seats) and fold.totals[first] == best and min(totals) < max(totals)
        note = scorer.note(seats) if seats else Text("sheet.has_left")
        if seats and fold.kind.one_deal:
            note = Text("sheet.losses", n=fold.losses[first])
        columns.append(
            {
                "players": side,
                "name": side_name(fold.sheet, side, reader.language),
                "total": fold.totals[first],
                "note": note,
                "leads": first in fold.winners if fold.over else ahead,
            }
        )
    return columns


def _row(fold: Fold, line: Line, sides: list[list[int]], language: str) -> Raw:
    row, reading = line.row, line.reading
    reader = _reader(fold, reading.seated if reading else fold.seated, language)
    flaws = [line.ignored] if line.ignored else reading.flaws if reading else []
    if isinstance(row, Round) and row.disputed:
        flaws = [*flaws, Text("sheet.disputed")]
    state = {
        "id": row.id,
        "kind": type(row).__name__.lower(),
        "number": line.number,
        "title": title_of(fold, line, language),
        "points": [line.points.get(side[0]) for side in sides],
        "totals": [line.totals.get(side[0]) for side in sides],
        "cells": [_cell(line, side) for side in sides],
        "flaws": flaws,
        "counts": line.ignored is None,
        "player": row.player if isinstance(row, Adjustment | Joining | Leaving) else None,
        "note": row.note if isinstance(row, Adjustment) else "",
    }
    return Raw(encoded(state, reader))


def _cell(line: Line, side: list[int]) -> Text | None:
    reading = line.reading
    if reading is None or line.ignored or side[0] not in reading.seated:
        return None
    if reading.scorer.one_deal:
        return (
            Text("sheet.won")
            if side[0] in line.winners
            else Text("sheet.lost")
            if side[0] in line.losers
            else None
        )
    return reading.scorer.cell(reading.entry, [reading.seated.index(player) for player in side])


def form_state(fold: Fold, row: Round, reading: Reading, number: int, language: str) -> Raw:
    scorer, seated = reading.scorer, reading.seated
    reader, facts = _reader(fold, seated, language), reading.facts()
    state = {
        "row": row.id,
        "number": number,
        "title": round_title(fold, number),
        "seated": seated,
        "sides": [[seated[seat] for seat in side] for side in scorer.sides()],
        "dealer": seated[scorer.dealer],
        "coming": scorer.coming(),
        "questions": [_question(question, reading) for question in reading.questions],
        "facts": row.facts,
        "settled": {
            reading.key(asked): facts.get(reading.key(asked)) for asked in reading.aid.answers
        }
        if reading.aid
        else {},
        "disputed": row.disputed,
        "aid": reading.aid
        and {name: getattr(reading.aid, name) for name in ("status", "pieces", "keys", "in_turns")},
        "taps": len(row.taps),
        "flaws": reading.flaws,
        "sum": None if reading.blank else _sum(fold, reading, reader),
    }
    return Raw(encoded(state, reader))


def _question(question: Question, reading: Reading) -> dict[str, Any]:
    fields = []
    for seat in (None,) if question.each is None else question.each:
        answer: Any = reading.answers.get((question.name, seat))
        counted = question.worth and question.kind is Kind.TALLY and answer is not None
        fields.append(
            {
                "key": reading.key((question.name, seat)),
                "player": None if seat is None else reading.seated[seat],
                "barred": None if seat is None else question.barred.get(seat),
                "worth": question.worth(answer) if question.worth and counted else None,
            }
        )
    plain = (
        "name",
        "kind",
        "label",
        "negative",
        "total",
        "one_empty",
        "default",
        "nobody",
        "needs",
    )
    choices = [choice._asdict() for choice in question.choices]
    return {name: getattr(question, name) for name in plain} | {
        "choices": choices,
        "fields": fields,
    }


def _sum(fold: Fold, reading: Reading, reader: Reader) -> list[dict[str, Any]]:
    """What the round will come to for each side, item by item."""
    scorer, sums = reading.scorer, []
    winners, losers = reading.decided() if scorer.one_deal else ([], [])
    for seats in scorer.sides():
        first, items = seats[0], [item for item in reading.items if item.seat == seats[0]]
        points = sum(item.points for item in items)
        lines: list[dict[str, Any]] = [
            {"label": Text(each.label, n=each.n), "points": each.points} for each in items
        ]
        if scorer.one_deal:
            points = int(first in winners)
            lines = (
                [{"label": Text("sheet.won" if points else "sheet.lost"), "points": points}]
                if first in winners + losers
                else []
            )
        name = side_name(fold.sheet, [reading.seated[seat] for seat in seats], reader.language)
        sums.append(
            {"name": name, "items": lines, "points": points, "total": scorer.totals[first] + points}
        )
    return sums
