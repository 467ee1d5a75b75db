"""The process in which an arena's matches are played, so that a bot can bring down nothing else.

It reads a plan, and then answers each match's number with its outcome, a line of JSON for each.
What it cannot answer for, such as a bot that never returns, it leaves in two files as it dies.
"""

from __future__ import annotations

import faulthandler
import json
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from .. import matches
from ..bots.levels import Bot
from ..bots.running import USUAL_REACTION_MS, run
from ..engine.moves import Move
from ..engine.view import View
from . import entrants
from .outcomes import Cause, Failure, Outcome, Result
from .plan import Plan

T = TypeVar("T")

NO_SEAT = 255
LOADING_SECONDS = 120  # A bot may import a large library.


class _Fault(Exception):
    def __init__(self, cause: Cause, seat: int, error: BaseException) -> None:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        self.failure = cause, seat, "".join(traceback.format_exception(type(error), error, frames))


class Player:
    def __init__(self, plan: Plan, thinking: BinaryIO, last_words: BinaryIO) -> None:
        self.plan = plan
        self.asked: int | None = None
        self.answered: object = None
        self._thinking = thinking
        self._last_words = last_words

    def play(self, number: int) -> Outcome:
        plan, names = self.plan, self.plan.seating(number)
        match = matches.new(
            plan.game, len(names), seed=plan.luck(number, "deal"), options=plan.options
        )
        self.asked = None
        try:
            bots = [self._seat(number, seat, name) for seat, name in enumerate(names)]
            _seed_the_globals(plan.luck(number, "globals"))
            run(match, bots)
        except _Fault as fault:
            return Failure(number, *fault.failure)
        except (ValueError, TypeError) as refusal:  # `run` checks each answer as it gets it.
            said = f"It answered {self.answered!r:.200}.\n{type(refusal).__name__}: {refusal}\n"
            return Failure(number, "illegal", self.asked, said)
        except RuntimeError as error:
            return Failure(number, "endless", None, f"{error}\n")
        return Result(number, match.scores, match.winners)

    def _seat(self, number: int, seat: int, name: str) -> Bot:
        luck = self.plan.luck(number, seat)
        bot = self.guarded(
            seat, "unloadable", LOADING_SECONDS, entrants.make, name, luck, self.plan.effort
        )
        return _Watched(self, seat, bot, self.plan.move_seconds if entrants.is_a_users(name) else 0)

    def guarded(
        self, seat: int, cause: Cause, seconds: float, work: Callable[..., T], *given: Any
    ) -> T:
        self.asked = seat
        if seconds:
            self._note(seat)
            faulthandler.dump_traceback_later(seconds, exit=True, file=self._last_words)
        try:
            self.answered = answer = work(*given)
            return answer
        except (Exception, SystemExit) as error:
            raise _Fault(cause, seat, error) from error
        finally:
            if seconds:
                faulthandler.cancel_dump_traceback_later()
                self._note(NO_SEAT)

    def _note(self, seat: int) -> None:
        self._thinking.seek(0)
        self._thinking.write(bytes([seat]))


class _Watched:
    def __init__(self, player: Player, seat: int, bot: Bot, seconds: float) -> None:
        self._player, self._seat, self._bot, self._seconds = player, seat, bot, seconds

    def choose(self, view: View) -> Move | str | None:
        return self._player.guarded(self._seat, "raised", self._seconds, self._bot.choose, view)

    def delay(self, view: View) -> object:
        delay = getattr(self._bot, "delay", lambda _: USUAL_REACTION_MS)
        return self._player.guarded(self._seat, "raised", self._seconds, delay, view)


def _seed_the_globals(seed: str) -> None:
    """So that a bot that calls `random.choice` still plays the same at any number of jobs."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(random.getrandbits(32))


def main(thinking: str, last_words: str, bots_folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The arena ends this process itself.
    # A bot's `print` goes to the terminal, and its `input` gets nothing.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    plan = Plan(**json.loads(questions.readline()))
    sys.path.insert(0, bots_folder)
    with Path(thinking).open("wb", buffering=0) as seat, Path(last_words).open("wb") as words:
        faulthandler.enable(words)
        player = Player(plan, seat, words)
        for line in questions:
            print(json.dumps(player.play(int(line))._asdict()), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
