"""Hints for Cheat: the normal bot's move with nothing forgotten, and the proof or guess for it."""

from __future__ import annotations

from ...engine.cards import JOKER
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot, claims
from .layout import plural
from .rules import CHALLENGE, PLAY


def hint(view: View) -> Hint:
    if view.moves.using(PLAY):
        move = bot.best_play(view, FastChance(view.variables["plays"]))  # So that its bluffs vary.
        return Hint(move, _why_lay(view, move))
    move = bot.answer(view, view.memory)
    return Hint(move, _why_challenge(view) if move.uses(CHALLENGE) else _why_accept(view))


def _why_lay(view: View, move: Move) -> Text:
    due = claims.above(view.variables["claim"], view.variables["in_play"])
    rank = claims.rank_named(move.words[0]) if move.words else due
    held = claims.of_rank(view.hand, rank)
    if claims.is_true(move.cards, rank):
        if move.cards == view.hand:
            return Text("cheat.hint.win")
        return Text("cheat.hint.truth") if held else Text("cheat.hint.joker", ranks=plural(rank))
    if move.size > 1:
        cheap = len(view.zone("pile")) <= bot.SMALL_PILE
        return Text("cheat.hint.pad_cheaply" if cheap else "cheat.hint.pad")
    key = "cheat.hint.keep_joker" if JOKER in view.hand else "cheat.hint.must_lie"
    return Text(key, ranks=plural(rank))


def _why_challenge(view: View) -> Text:
    player, size = view.variables["turn"], view.variables["claim_size"]
    true, left = bot.TRUE_AS[view.variables["claim"]], len(view.zone("hand", player))
    if not left:
        return Text("cheat.hint.last_chance", who=player)
    if len(view.hand.among(true)) + size > bot.most_true(view):
        return Text("cheat.hint.you_hold_them")
    if len(view.memory.possible("laid").among(true)) < size:
        return Text("cheat.hint.seen_elsewhere")
    if left <= bot.NEARLY_OUT:
        return Text("cheat.hint.nearly_out", who=player, n=left)
    return Text("cheat.hint.suspect")


def _why_accept(view: View) -> Text:
    rank, at_stake = view.variables["claim"], len(view.zone("pile") + view.zone("laid"))
    if at_stake <= bot.SMALL_PILE and not claims.of_rank(view.hand, rank):
        return Text("cheat.hint.no_evidence", ranks=plural(rank))
    return Text("cheat.hint.risky", n=at_stake)
