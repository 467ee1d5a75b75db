"""A program's place in a room."""

from __future__ import annotations

import secrets
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from ..bots.levels import Bot
from ..bots.running import check_bot, intention_of
from ..engine.hosting import Hosted
from ..engine.inputs import wrong_type
from ..engine.moves import OthersSee
from ..engine.view import View
from ..matches import loads
from .line import Line, Refused

_ASKED_AGAIN_SECONDS = 0.25  # When play waits for a bot that holds back.
_TOO_LATE = (403, 409, 422)  # The first, if the next match has been dealt without it.
_LEAVES_WITHIN_SECONDS = 2  # The program may be ending, and must not hang on a silent server.


class Connection:
    """A place in a room, which `tapete.connect` takes. It is given up when the program ends."""

    def __init__(self, line: Line, name: str, leave: Callable[[], None]) -> None:
        self._line = line
        self._name = name
        self._refused_at = -1
        self._leave = weakref.finalize(self, leave)

    def play(self, bot: Bot) -> View:
        """Wait to be dealt in, play one match with `bot`, and return its last view.

        That view is not `over` if the table abandoned the match.
        """
        check_bot(bot, "the bot")
        turn = self._next_turn(after=-1)
        began_at = turn["began_at"]
        while True:
            told_at, seat = time.monotonic(), turn["seat"]
            hosted = Hosted(loads(turn["world"]))
            view = hosted.match.view(seat)
            if view.over:
                return view
            ask_again = bool(view.moves) and self._take(turn, bot, hosted, told_at)
            turn = self._next_turn(after=-1 if ask_again else turn["seq"], match=began_at)
            if turn["world"] is None:
                return view

    def leave(self) -> None:
        """Leave the room. If a match is under way, one of the table's bots takes the seat."""
        self._leave()

    def __repr__(self) -> str:
        return f"<Connection of {self._name!r} to room {self._line.code}>"

    def _next_turn(self, **since: int) -> dict[str, Any]:
        while True:
            turn: dict[str, Any] = self._line.insist("GET", f"/turn?{urlencode(since)}")
            if turn["news"]:
                return turn

    def _take(self, turn: dict[str, Any], bot: Bot, hosted: Hosted, told_at: float) -> bool:
        """Move at the pace of the table's own bots. True if the table needs another look."""
        intention = intention_of(bot, hosted, turn["seat"]) if turn["running"] else None
        if intention is None:
            if turn["running"] and turn["seat"] not in hosted.match.waiting:
                return False
            time.sleep(_ASKED_AGAIN_SECONDS)
            return True
        move = {"id": secrets.token_hex(8), "seq": turn["seq"], "move": str(intention.move)}
        if intention.reaction_ms is not None:
            due = told_at + (intention.reaction_ms - turn["cued_ms"]) / 1000
            if self._moves_on_before(due, turn["seq"]):
                return True
            move["reaction_ms"] = turn["cued_ms"] + round(1000 * (time.monotonic() - told_at))
        elif hosted.check(turn["seat"], intention.move).others_see is not OthersSee.NOTHING:
            _sleep_until(told_at + turn["pause_ms"] / 1000)
        try:
            self._line.insist("POST", "/moves", move)
        except Refused as refusal:
            # The move was legal when it was chosen, so the table should have moved on.
            if refusal.status not in _TOO_LATE or self._refused_at == turn["seq"]:
                raise
            self._refused_at = turn["seq"]
            return True
        return False

    def _moves_on_before(self, moment: float, seq: int) -> bool:
        """Wait with an eye on the table, as a bot may put off a racing move for any time."""
        while moment - time.monotonic() > 2 * _ASKED_AGAIN_SECONDS:
            time.sleep(_ASKED_AGAIN_SECONDS)
            if self._line.insist("GET", "")["seq"] != seq:
                return True
        _sleep_until(moment)
        return False


def connect(url: str, name: str) -> Connection:
    """Join the room whose link is `url` as `name`. The table is told that it is a program.

    A bad link or a refusal raises `ValueError`, and a server that does not answer
    `ConnectionError`.
    """
    for argument, value in (("url", url), ("name", name)):
        if not isinstance(value, str):
            raise wrong_type(argument, "text", value)
    line = Line(url)
    joined = line.ask("POST", "/programs", {"name": name})
    line.token = joined["token"]
    return Connection(line, name, partial(_leave, line, joined["person"]))


def _leave(line: Line, person: int) -> None:
    """So that the name is free for the next run."""
    with suppress(ConnectionError, Refused):
        line.ask("DELETE", f"/players/{person}", within=_LEAVES_WITHIN_SECONDS)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.monotonic()))
