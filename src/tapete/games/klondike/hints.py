"""What «Pista» says in Klondike: the normal bot's move, and what it achieves.

The bot never returns to a position, so neither does a player who follows it.
"""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .board import HOME, TALON, Board, Step, after, board_of, steps, turns_a_card
from .rules import ACE, DRAW, FINISH, KING, MOVE, RESIGN
from .stuck import is_stuck


def hint(view: View) -> Hint:
    move, board = bot.normal(view, FastChance(0)), board_of(view)
    if move.uses(FINISH):
        return Hint(move, Text("klondike.hint.finish"))
    if move.uses(RESIGN):
        return Hint(move, Text("klondike.hint.stuck" if is_stuck(board) else "klondike.hint.lost"))
    step = bot.next_step(board)
    if step is None:
        return Hint(move, Text("klondike.hint.unseen"))
    if move.uses(MOVE):
        return Hint(move, _why(board, step))
    key = "klondike.hint.draw_to" if move.uses(DRAW) else "klondike.hint.recycle_to"
    return Hint(move, Text(key, card=step.card))


def _why(board: Board, step: Step) -> Text:
    later = after(board, step)
    if turns_a_card(later):
        return Text("klondike.hint.turns")
    if step.target == HOME and step.card.number == ACE:
        return Text("klondike.hint.ace")
    if step.target == HOME and bot.is_safe(board, step.card):
        return Text("klondike.hint.safe")
    if (card := _newly_playable(board, later, step)) is not None:
        empties = step.source >= 0 and not later.columns[step.source].run
        key = "klondike.hint.gap" if empties and card.number == KING else "klondike.hint.enables"
        return Text(key, card=card)
    if step.target == HOME:
        return Text("klondike.hint.home")
    if step.source == TALON:
        return Text("klondike.hint.from_waste")
    return Text("klondike.hint.prepares")


def _newly_playable(board: Board, later: Board, step: Step) -> Card | None:
    """A card that this step gives a new use to: for choice, the one that the bot plays next."""
    before = {(each.card, each.target == HOME) for each in steps(board)}
    planned = bot.next_step(later)
    for each in [*([planned] if planned else []), *steps(later)]:
        if each.card is not step.card and (each.card, each.target == HOME) not in before:
            return each.card
    return None
