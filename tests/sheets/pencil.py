"""Writes on a sheet as a page would, with no server."""

import itertools

import msgspec

from tapete.sheets.edits import new_sheet
from tapete.sheets.fold import Fold
from tapete.sheets.journal import Change, Journal, changed
from tests.hosts import NAMES

_ids = itertools.count()


def change(does, **details):
    return msgspec.convert({"id": f"edit{next(_ids)}", "does": does, **details}, Change)


def of_each(**questions):
    """`of_each(bid=[3, 4])` is `{"bid.0": 3, "bid.1": 4}`."""
    return {
        f"{name}.{player}": fact
        for name, facts in questions.items()
        for player, fact in enumerate(facts)
        if fact is not None
    }


class Pencil:
    def __init__(self, game, players=4, **options):
        self.journal = Journal(new_sheet(game, NAMES[:players], options))
        self.now_ms = 0

    @property
    def sheet(self):
        return self.journal.sheet

    @property
    def fold(self):
        return Fold(self.sheet, self.now_ms)

    @property
    def totals(self):
        return list(self.fold.totals.values())

    def do(self, does, **details):
        self.journal = changed(self.journal, change(does, **details), self.now_ms)
        return self

    def write(self, facts, row=None):
        """By somebody who has seen what was there."""
        rounds = {each.id: each for each in (*self.sheet.rows, self.sheet.draft)}
        row = row or self.sheet.draft.id
        return self.do("write", row=row, facts=facts, was=rounds[row].facts)

    def round(self, facts):
        return self.write(facts).do("save", row=self.sheet.draft.id)

    def undo(self):
        return self.do("undo", step=self.journal.done[-1].id)

    def redo(self):
        return self.do("redo", step=self.journal.undone[-1].id)
