"""A table in real time: what is on the screen, and what each key and each tick does to it."""

from __future__ import annotations

from itertools import chain

from ..engine.text import Text
from . import pages, scores
from .blocks import CLOTH, FAINT, LIT, Block, flowed, wrapped
from .commands import Command
from .dialogue import Dialogue
from .menu import Menu
from .pen import YOU, Pen
from .sitting import Sitting
from .table import Drawing

TICK_MS = 25
LONGEST_TICK_MS = 1500  # After a longer gap, as when the machine slept, play goes on where it was.
FAR_MS = 60_000

_LOG_ROWS_WANTED = 2
_USUAL_FOOT_ROWS = 5


class Live:
    def __init__(self, sitting: Sitting, pen: Pen, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.finished = False
        self._sitting, self._pen = sitting, pen
        self._dialogue = Dialogue(sitting, pen, in_real_time=True)
        self._moment = sitting.next_moment()
        self._hold = 0  # How much longer that moment stays.
        self._scores_due = False
        self._page: Block | None = (
            pages.on_resuming(pen, sitting, columns)
            if sitting.resumed
            else pages.introduction(pen, sitting.listing, columns)
        )
        self._scroll = 0
        self._seen: Menu | None = None  # The list as it stood when the player began to type.
        self._skipping = False
        self._thought = False
        self._too_small: set[tuple[int, int, int]] = set()  # For tall cards: a size and a round.

    # Time.

    def tick(self, milliseconds: int) -> bool:
        """Returns whether the screen may have changed."""
        sitting = self._sitting
        # The time that bots take to think is part of their pause, but never of the player's.
        yours = self._thought and bool(sitting.view.moves)
        milliseconds = min(milliseconds, TICK_MS if yours else LONGEST_TICK_MS)
        self._thought = False
        if self._page is not None:
            return False
        if self._behind:
            self._hold = 0 if self._skipping else max(0, self._hold - milliseconds)
            self._catch_up()
            return not self._hold
        self._skipping &= not (sitting.view.moves or sitting.match.over)
        if self._seen and sitting.view.moves and not sitting.view.moves.races:
            return False  # A window does not close on someone who is typing.
        self._thought, second = sitting.think(), sitting.now // 250
        if sitting.run(sitting.now + (FAR_MS if self._skipping else milliseconds)):
            self._catch_up()
            return True
        return sitting.now // 250 != second and self._shows_time()

    @property
    def _behind(self) -> bool:
        return bool(self._hold or self._scores_due or self._sitting.moments)

    def _shows_time(self) -> bool:
        return bool(self._sitting.view.timers) or self._sitting.match.players == 1

    def _catch_up(self) -> None:
        sitting = self._sitting
        while self._behind and not self._hold and self._page is None:
            if self._scores_due:
                self._scores_due = False
                items = scores.last_round(
                    self._pen, sitting.listing, self._moment.view, self.columns
                )
                self._open(items if items and not self._skipping else None)
            else:
                self._moment = sitting.next_moment()
                self._hold = self._moment.milliseconds
                self._scores_due = self._moment.ends_round or self._moment.view.over

    # Keys.

    def note_typing(self, typed: str) -> None:
        if not typed:
            self._seen = None
        elif self._seen is None and not self._behind:
            self._seen = self._dialogue.menu()

    def enter(self, line: str) -> bool:
        """Returns whether the line was taken. If not, it only moved the screen on."""
        if self._page is not None:
            self._open(None)
            self._catch_up()
            if self._page is not None or not line.strip():
                return not line.strip()
        if self._behind:
            self._hurry(all_the_way=bool(line.strip()))
            if self._behind or self._page is not None or not line.strip(" 0123456789"):
                return not line.strip()  # A number needs its list to be seen first.
        if self._sitting.match.over and not line.strip():
            self.finished = True
            return True
        request = self._dialogue.hear(line, self.columns, self._seen)
        if request is not None:
            self.finished = request.command is Command.QUIT
            self._skipping = request.command is Command.SKIP
            self._open(request.page)
            if request.command is Command.LOG:
                self.scroll(len(request.page or ()))
        self._catch_up()
        return True

    def space(self) -> None:
        """A key that was meant for a card that has already gone does nothing."""
        if self._page is not None:
            self.scroll(self.rows - 1)
        elif not self._behind:
            self._dialogue.strike()
            self._catch_up()

    def escape(self) -> None:
        self._skipping = False
        self._dialogue.cancel()
        self._open(None)
        self._catch_up()

    def scroll(self, rows: int) -> None:
        length = len(self._page if self._page is not None else self._table()) + 1
        self._scroll = max(0, min(self._scroll + rows, length - self.rows))

    def _hurry(self, all_the_way: bool) -> None:
        self._hold = 0
        self._catch_up()
        while all_the_way and self._hold:
            self._hold = 0
            self._catch_up()

    def _open(self, page: Block | None) -> None:
        self._page, self._scroll = page, 0

    # The screen.

    def draw(self) -> Block:
        """Exactly `rows` rows."""
        block = self._page if self._page is not None else self._table()
        if self._page is None and len(block) <= self.rows:
            return block
        room = max(1, self.rows - 1)
        # A table that is too tall starts at its foot, where the moves are.
        top = self._scroll if self._page is not None else max(0, len(block) - room - self._scroll)
        shown = block[top : top + room]
        key = "terminal.page.more" if len(block) > room else "terminal.page.end"
        footer = self._pen.text(
            Text(key if self._page is not None else "terminal.page.tall"), FAINT
        )
        return [*shown, *[[]] * (room - len(shown)), footer]

    @property
    def shows_a_page(self) -> bool:
        return self._page is not None

    def _table(self) -> Block:
        view, listing = self._moment.view, self._sitting.listing
        now = view.now if self._behind else self._sitting.now
        scene = listing.scene(view) if self._behind else self._sitting.scene
        drawing = Drawing(self._pen, view, scene, self.columns, now)
        head, foot = drawing.heading(listing.text("title")), self._foot(drawing)
        room = self.rows - len(head) - len(foot)
        parts = [part for part in self._parts(drawing, room) if part]
        # The gaps go by the usual foot, so that the cards do not jump as the list changes.
        usual_room = self.rows - len(head) - max(len(foot), _USUAL_FOOT_ROWS)
        airy = sum(map(len, parts)) + len(parts) + _LOG_ROWS_WANTED <= usual_room
        table = [row for part in parts for row in [*part, *[[]] * airy]]
        if len(table) + len(recall := drawing.recall()) + _LOG_ROWS_WANTED <= room:
            table += recall
        return [*head, *table, *self._log(room - len(table)), *foot]

    def _parts(self, drawing: Drawing, room: int) -> list[Block]:
        """Cards are tall while they fit. Once they do not, they stay flat for the round."""
        occasion = (self.columns, self.rows, self._moment.view.rounds)
        if self._pen.draws_boxes and occasion not in self._too_small:
            drawing.tall = True
            parts = drawing.parts()
            if sum(map(len, parts)) + _LOG_ROWS_WANTED <= room:
                return parts
            self._too_small.add(occasion)
            drawing.tall = False
        return drawing.parts()

    def _foot(self, drawing: Drawing) -> Block:
        pen, columns, sitting = self._pen, self.columns, self._sitting
        rule = [pen.words("─" * columns, CLOTH)]
        if self._behind:
            news = wrapped(pen.text(self._moment.news, LIT), columns)
            return rule + (news or drawing.status())
        choices = self._dialogue.choices(columns)
        message = wrapped(self._dialogue.message, columns)
        if sitting.match.over:
            leave = wrapped(pen.text(Text("terminal.page.leave"), FAINT), columns)
            return (
                rule + scores.result(pen, sitting.listing, sitting.view, columns) + leave + message
            )
        if any(panel.seat == YOU and panel.out for panel in sitting.scene.panels):
            choices = choices or wrapped(pen.text(Text("terminal.can_skip"), FAINT), columns)
        return rule + drawing.status() + choices + message

    def _log(self, rows: int) -> Block:
        """The latest lines, faint up to the player's last move, and run together if need be."""
        if rows <= 0:
            return []
        log, unread = list(self._sitting.log), self._sitting.unread
        lines = [
            wrapped(self._pen.text(line, "" if len(log) - at <= unread else FAINT), self.columns)
            for at, line in enumerate(log)
            if len(log) - at <= max(rows, min(unread, 4 * rows))
        ]
        block = flowed(lines, self.columns, 3) if unread > rows else [*chain(*lines)]
        return ([[]] * rows + block)[-rows:]
