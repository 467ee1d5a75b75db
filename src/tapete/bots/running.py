"""Plays a match with bots, in virtual time."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

from ..engine.errors import Refusal
from ..engine.hosting import Hosted
from ..engine.inputs import wrong_type
from ..engine.match import Match
from ..engine.moves import Move
from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat
from .levels import Bot

MOVE_MS = 500
USUAL_REACTION_MS = 1000
MAX_STEPS = 200_000


class Intention(NamedTuple):
    reaction_ms: float | None  # Only a racing move has one.
    seat: Seat
    move: Move


def run(match: Match, bots: Sequence[Bot], *, max_steps: int = MAX_STEPS) -> None:
    """Play to the end, with a bot for each seat. Seats with a move out of turn are asked too.

    Time is virtual, at 500 ms a move. A bot's illegal move raises `IllegalMove`. Some games can
    cycle for ever: after `max_steps` moves and waits it raises `RuntimeError`.

    >>> import tapete
    >>> match = tapete.new("durak", players=2, seed=1)
    >>> run(match, [tapete.bot("easy", seed=1), tapete.bot("random", seed=2)])
    >>> match.over
    True
    """
    _check_bots(bots, match.players)
    hosted, since_last_move = Hosted(match), 0
    for _ in range(max_steps):
        if match.over:
            return
        intention = first_intention(hosted, bots)
        if intention is None or timer_comes_first(hosted, intention, since_last_move):
            before = hosted.now
            match.wait()
            since_last_move += hosted.now - before
            continue
        match.play(intention.seat, intention.move)
        hosted.spend(MOVE_MS)
        since_last_move = 0
    if not match.over:
        raise RuntimeError(f"{match!r} was stopped unfinished after {max_steps} moves and waits")


def _check_bots(bots: Sequence[Bot], players: int) -> None:
    if isinstance(bots, str) or not hasattr(bots, "__len__"):
        raise wrong_type("bots", "a list with a bot for each seat", bots)
    if len(bots) != players:
        raise Refusal(Text("refusal.bot_count", n=players, given=len(bots)))
    for seat in range(players):
        check_bot(bots[seat], f"the bot in seat {seat}")


def check_bot(bot: object, name: str) -> None:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        wanted = "an object with `choose(view)`, such as `tapete.bot('normal')`"
        raise wrong_type(name, wanted, bot)


def intention_of(bot: Bot, hosted: Hosted, seat: Seat) -> Intention | None:
    """The legal move that a bot means to make, or `None` if it holds back where it may."""
    view = hosted.match.view(seat)
    chosen = bot.choose(view)
    if chosen is None:
        if seat in view.waiting and not view.moves.races:
            raise ValueError(f"the bot in seat {seat} returned None, but it must move")
        return None
    move = Move.read(chosen)
    races = hosted.check(seat, move).race
    return Intention(_reaction_ms(bot, view) if races else None, seat, move)


def first_intention(hosted: Hosted, bots: Sequence[Bot]) -> Intention | None:
    """The quickest racing move; failing that one out of turn; failing that an awaited one."""
    match = hosted.match
    racing: list[Intention] = []
    others: list[Intention] = []
    for seat in sorted(range(match.players), key=lambda each: each in match.waiting):
        moves = match.moves(seat)
        if not moves or ((racing or others) and not moves.races):
            continue
        intention = intention_of(bots[seat], hosted, seat)
        if intention is not None:
            (others if intention.reaction_ms is None else racing).append(intention)
    # Equal reactions are settled by a seat order that turns, so that no seat is favoured.
    racing.sort(key=lambda each: (each.reaction_ms, (each.seat - hosted.cue) % match.players))
    return next(iter(racing + others), None)


def _reaction_ms(bot: Bot, view: View) -> float:
    delay = getattr(bot, "delay", None)
    taken = USUAL_REACTION_MS if delay is None else delay(view)
    if not (isinstance(taken, Real) and float(taken) >= 0):
        raise ValueError(f"the delay of the bot in seat {view.seat} is {taken!r}, not milliseconds")
    return float(taken)


def timer_comes_first(hosted: Hosted, intention: Intention, since_last_move: int) -> bool:
    if intention.reaction_ms is None:
        return False
    lands = hosted.now + intention.reaction_ms - since_last_move
    return any(timer.due < lands for timer in hosted.timers if not timer.clock)
