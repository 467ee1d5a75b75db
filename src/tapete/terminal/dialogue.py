"""Answers each line that the player types, on a screen and through a pipe alike."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..engine.errors import Refusal
from ..engine.moves import Move
from ..engine.solitaire import is_settled, note_help
from ..engine.text import Text
from . import pages, scores
from .blocks import BOLD, FAINT, KEY, LIT, RED, Block, Row, flowed, joined, wrapped
from .commands import Command, commands_by_name, means_yes
from .drafts import BLANK
from .labels import action_for, in_a_sentence, move_label, parts_label
from .menu import Menu
from .pen import YOU, Pen
from .reading import Reading
from .rules import rules_page
from .shortcuts import calls_in, obvious_move, quick_move
from .sitting import Sitting
from .vocabulary import words_of
from .widgets import seconds_left

LONGEST_LINE = 200


class Request(NamedTuple):
    """What a line asks of whoever runs the table: a page to show, to wait, to skip or to quit."""

    command: Command
    page: Block | None = None
    milliseconds: int | None = None  # Of a wait that has a limit.


class Dialogue:
    def __init__(self, sitting: Sitting, pen: Pen, *, in_real_time: bool) -> None:
        self.sitting, self.pen = sitting, pen
        self.message: Row = []
        self.refused = False  # Whether the last line was.
        self._in_real_time = in_real_time
        self._draft = BLANK
        self._hinted: Move | None = None
        self._unconfirmed: tuple[Move, ...] = ()
        self._offered = sitting.view.moves.to_list()

    def menu(self) -> Menu:
        self._follow()
        return Menu(self.pen, self.sitting.scene, self.sitting.view.moves, self._draft)

    def choices(self, columns: int) -> Block:
        """The list, what has been picked so far, and the keys."""
        self._follow()
        if self._unconfirmed:
            return []
        pen, view, scene = self.pen, self.sitting.view, self.sitting.scene
        block = self.menu().draw(columns)
        notes: list[Row] = []
        if self._draft != BLANK:
            picked = parts_label(pen, scene, self._draft) or move_label(pen, scene, self._draft)
            notes.append(joined([pen.text(Text("terminal.so_far"), FAINT), picked]))
        if scene.finish:
            notes.append(pen.text(Text("terminal.can_finish"), LIT))
        quick = quick_move(view, scene) if self._in_real_time else None
        for key, move in (("space", quick), ("enter", self._default())):
            if move is not None:
                name = pen.text(Text(f"terminal.key.{key}"), KEY)
                notes.append(joined([name, move_label(pen, scene, move)], " = "))
        timers = [action.timer for action in scene.actions if action.timer]
        if self._in_real_time and view.moves and timers:
            left = seconds_left(view, timers[0], self.sitting.now)
            notes.append(pen.text(Text("terminal.seconds", n=left), LIT) if left else [])
        return block + flowed([wrapped(note, columns) for note in notes], columns, 3)

    def hear(self, line: str, columns: int, seen: Menu | None = None) -> Request | None:
        """`seen` is the list as it stood when the player began to type."""
        self._follow()
        self.message, self.refused = [], False
        try:
            return self._answer(line, columns, seen if seen and seen.entries else self.menu())
        except Refusal as refusal:
            self._say_no(refusal)
            return None

    def strike(self) -> None:
        """Make the quick move, or say why there is none."""
        scene = self.sitting.scene
        move = quick_move(self.sitting.view, scene) or next(iter(calls_in(scene)), None)
        try:
            if move is not None:
                self._make((move,))
        except Refusal as refusal:
            self._say_no(refusal)

    def cancel(self) -> None:
        self._draft, self._hinted, self._unconfirmed, self.message = BLANK, None, (), []

    def _say_no(self, refusal: Refusal) -> None:
        self.message, self.refused = self.pen.text(refusal.reason, RED), True

    def _follow(self) -> None:
        """What was said or half made holds only while the same moves are on offer."""
        offered = self.sitting.view.moves.to_list()
        if offered != self._offered:
            self._offered = offered
            self.cancel()

    def _default(self) -> Move | None:
        return self._hinted or obvious_move(self.sitting.view, self.sitting.scene, self._draft)

    def _answer(self, line: str, columns: int, menu: Menu) -> Request | None:
        if len(line) > LONGEST_LINE:
            raise Refusal(Text("terminal.refusal.too_long", most=LONGEST_LINE))
        typed = ["help"] if line.strip() == "?" else words_of(line)
        if self._unconfirmed:
            moves, self._unconfirmed = self._unconfirmed, ()
            self._make(moves if typed and means_yes(typed[0]) else ())
            return None
        if not typed:
            if (default := self._default()) is None:
                return self._wait([])
            self._propose((default,))
            return None
        reading = Reading(self.sitting, menu, self.pen)
        command = commands_by_name().get(typed[0])
        if command and not reading.vocabulary.openings(typed):
            return self._obey(command, typed[1:], columns)
        if self.sitting.match.over:
            raise Refusal(Text("refusal.match_over"))
        moves, self._draft, lacks = reading.meaning(typed)
        self.message, self._hinted = self.pen.text(lacks), None
        if moves:
            self._propose(moves)
        return None

    def _propose(self, moves: tuple[Move, ...]) -> None:
        """A script is asked no questions."""
        action = action_for(self.sitting.scene, moves[-1].verb)
        if action and action.confirm and self._in_real_time:
            self._unconfirmed = moves
            self.message = self.pen.text(Text("terminal.confirm", question=action.confirm), LIT)
        else:
            self._make(moves)

    def _make(self, moves: tuple[Move, ...]) -> None:
        for move in moves:
            self.sitting.play(move)
        self.cancel()

    def _obey(self, command: Command, rest: list[str], columns: int) -> Request | None:
        pen, sitting = self.pen, self.sitting
        match command:
            case Command.HELP:
                return Request(command, pages.help_page(pen, sitting, columns, self._in_real_time))
            case Command.RULES:
                return Request(
                    command, rules_page(pen, sitting.listing, sitting.view.options, columns)
                )
            case Command.LOG:
                return Request(command, pages.log_page(pen, sitting, columns))
            case Command.SCORES:
                table = scores.every_round(pen, sitting.listing, sitting.view, columns)
                items = scores.last_round(pen, sitting.listing, sitting.view, columns)
                return Request(command, [*table, [], *items] if items else table)
            case Command.WAIT:
                return self._wait(rest)
            case Command.SKIP | Command.QUIT:
                return Request(command)
            case Command.HINT:
                self._hint()
            case Command.UNDO:
                if sitting.match.over and is_settled(sitting.match):
                    raise Refusal(Text("refusal.match_over"))
                sitting.undo()
                self.cancel()
            case Command.FINISH:
                if not sitting.scene.finish:
                    raise Refusal(Text("terminal.refusal.cannot_finish"))
                self._make(tuple(map(Move.parse, sitting.scene.finish)))
            case Command.CANCEL:
                self.cancel()
        return None

    def _wait(self, rest: list[str]) -> Request:
        if rest and not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})?", " ".join(rest)):
            raise Refusal(Text("terminal.refusal.seconds"))
        if YOU in self.sitting.view.waiting and not self.sitting.expects_something():
            raise Refusal(Text("terminal.refusal.your_move"))
        return Request(Command.WAIT, milliseconds=round(float(rest[0]) * 1000) if rest else None)

    def _hint(self) -> None:
        sitting, pen = self.sitting, self.pen
        if sitting.scene.silent:
            raise Refusal(Text("learning.refusal.silence"))
        if not sitting.view.moves:
            raise Refusal(
                Text("refusal.match_over" if sitting.match.over else "refusal.not_your_turn")
            )
        note_help(sitting.match)
        self._draft = BLANK
        self._hinted, reason = sitting.listing.suggest(sitting.view)
        move = move_label(pen, sitting.scene, self._hinted) if self._hinted else []
        advice = joined(
            [pen.text(Text("terminal.hint"), BOLD), in_a_sentence(move) if move else []]
        )
        self.message = joined([advice, pen.text(reason)])
