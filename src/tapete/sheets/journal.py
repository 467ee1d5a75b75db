"""A sheet with its latest changes, so that each can be taken back and none is made twice."""

from __future__ import annotations

from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from ..engine.errors import Refusal
from ..engine.text import Text
from .edits import Edit, Time, Write, apply
from .fold import Fold
from .model import Sheet, Word

STEPS_KEPT = 60
EDITS_REMEMBERED = 300


class Undo(Struct, tag_field="does", tag=str.lower):
    id: Word
    step: Word  # The one that its maker saw, so that two people do not undo two things.


class Redo(Undo):
    pass


Change: TypeAlias = Edit | Undo | Redo


class Step(Struct):
    """The way back from an edit: the sheet's fields as they were, and the rows that differed."""

    id: str
    does: str
    fields: dict[str, Any]
    rows_from: int
    rows_until: int  # Counted from the end.
    rows: list[Any]


class Journal(Struct):
    sheet: Sheet  # It comes first, which is how lists tell a stored sheet from a room.
    done: list[Step] = []
    undone: list[Step] = []
    edit_ids: list[str] = []


def changed(journal: Journal, change: Change, now_ms: int) -> Journal:
    """The journal after a change. The one given is left as it is, and is returned for a repeat."""
    if change.id in journal.edit_ids:
        return journal
    before, done, undone = msgspec.to_builtins(journal.sheet), journal.done, journal.undone
    if isinstance(change, Redo):
        sheet, step = _go_back(before, undone, change.step)
        done, undone = [*done, step], undone[:-1]
    elif isinstance(change, Undo):
        sheet, step = _go_back(before, done, change.step)
        done, undone = done[:-1], [*undone, step]
    else:
        sheet = msgspec.convert(before, Sheet)
        apply(sheet, change, now_ms)
        if sheet != journal.sheet and not isinstance(change, Time):
            done, undone = [*done, _step(change.id, _deed(change, sheet), before, sheet)], []
    _check_it_can_be_read_back(sheet, now_ms)
    return Journal(
        sheet, done[-STEPS_KEPT:], undone, [*journal.edit_ids, change.id][-EDITS_REMEMBERED:]
    )


def _check_it_can_be_read_back(sheet: Sheet, now_ms: int) -> None:
    try:
        Fold(msgspec.convert(msgspec.to_builtins(sheet), Sheet), now_ms)
    except msgspec.ValidationError as error:  # Edits have added up to more than a limit.
        raise Refusal(Text("sheet.refusal.full")) from error


def _deed(edit: Edit, sheet: Sheet) -> str:
    corrects = isinstance(edit, Write) and edit.row != sheet.draft.id
    return "correct" if corrects else type(edit).__name__.lower()


def _step(step_id: str, does: str, before: dict[str, Any], sheet: Sheet) -> Step:
    after = msgspec.to_builtins(sheet)
    old, new = before["rows"], after["rows"]
    start = end = 0
    while start < min(len(old), len(new)) and old[start] == new[start]:
        start += 1
    while start + end < min(len(old), len(new)) and old[-1 - end] == new[-1 - end]:
        end += 1
    fields = {
        name: value for name, value in before.items() if name != "rows" and value != after[name]
    }
    return Step(step_id, does, fields, start, end, old[start : len(old) - end])


def _go_back(present: dict[str, Any], steps: list[Step], wanted: str) -> tuple[Sheet, Step]:
    if not steps or steps[-1].id != wanted:
        raise Refusal(Text("sheet.refusal.stale"))
    step, rows = steps[-1], present["rows"]
    earlier = [*rows[: step.rows_from], *step.rows, *rows[len(rows) - step.rows_until :]]
    sheet = msgspec.convert(present | step.fields | {"rows": earlier}, Sheet)
    return sheet, _step(step.id, step.does, present, sheet)
