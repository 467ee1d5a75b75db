"""How `hard` plays Durak: it solves the ending, and before that plays its moves out."""

from __future__ import annotations

from typing import Final, cast

from ...engine.cards import Card, Rank, Suit
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...search.contest import best_move
from ...search.playbook import Playbook
from ...search.worlds import Worlds
from . import tells
from .bout import cards_matching
from .ending import Ending
from .playbook import DurakPlaybook
from .rules import ATTACK, BEAT, Durak

PLAYOUTS: Final = 7_000
FEWEST_PLAYOUTS: Final = 300  # With fewer, the habit is the better guide.
POSITIONS: Final = 1_500_000
MOST_OPENINGS: Final = 8
STUCK_BOUTS: Final = 12


def choose(view: View, seat: Seat, luck: FastChance, effort: float) -> Move:
    if len(view.moves) == 1:
        return view.moves.at(0)
    playbook = DurakPlaybook(view.players, tells.read(view, luck))
    worlds = Worlds(view, Playbook(), luck)
    game = cast(Durak, worlds.draw())
    habit = playbook.move(game, seat)
    if game.stock.cards or game.players - len(game.out) > 2:
        moves = _sensible(game, seat, habit)
    else:
        moves = _soundest(worlds, seat, _habit_first(game, seat, habit), int(POSITIONS * effort))
    if game.idle_bouts >= STUCK_BOUTS and not game.attacks.cards:  # The same cards are going round.
        return luck.pick(moves)
    if PLAYOUTS * effort < FEWEST_PLAYOUTS:
        return moves[0]
    challenger = best_move(view, playbook, moves, PLAYOUTS * effort, luck)
    # The best of several may owe its lead to luck, so it meets the habit again in fresh worlds.
    return best_move(view, playbook, [moves[0], challenger], PLAYOUTS * effort / 2, luck)


def _price(card: Card, trump: Suit) -> tuple[bool, int]:
    return card.suit is trump, card.rank


def _habit_first(game: Durak, seat: Seat, habit: Move) -> list[Move]:
    """Then the cheapest cards. Of several attacks, just the one that the habit covers is."""
    moves = [move for move in game.offers(seat) if move != habit]
    covers = [move for move in [habit, *moves] if move.uses(BEAT)]
    plays = [m for m in moves if m.cards and (not m.words or m.words == covers[0].words)]
    plays.sort(key=lambda move: _price(move.card, game.trump))
    return [habit, *plays, *[move for move in moves if not move.cards]]


def _sensible(game: Durak, seat: Seat, habit: Move) -> list[Move]:
    """A dearer card of a suit needs a reason: its rank is on the table, or it has a twin."""
    hand, table = game.hands[seat].cards, game.attacks.cards | game.defences.cards
    every, moves = _habit_first(game, seat, habit), [habit]
    for move in every[1:]:
        if move.cards:
            card = move.card
            dearer = any(m.verb == move.verb and m.cards and card.outranks(m.card) for m in every)
            if move.uses(BEAT):
                reason = card in cards_matching(table | hand.without(card))
            else:
                reason = card.suit is not game.trump or not game.stock.cards
            wasted = (
                card.suit is game.trump and move.uses(ATTACK) and len(game.stock) > game.players
            )
            if (dearer and not reason) or (wasted and not table and hand - game.trump.cards):
                continue
            if table and move.uses(ATTACK) and _too_good_to_add(game, card):
                continue
        moves.append(move)
    return moves if table else moves[:MOST_OPENINGS]


def _too_good_to_add(game: Durak, card: Card) -> bool:
    """A defender who picks up would keep it for the ending."""
    if card.suit is game.trump:
        return len(game.stock) > 0
    return card.rank is Rank.ACE and len(game.stock) > game.players


def _soundest(worlds: Worlds, seat: Seat, moves: list[Move], positions: int) -> list[Move]:
    """A move that wins by force; or those that surely draw; or those not known to lose.

    If all lose, all are returned, so that the search can find the best chance of a slip.
    """
    ending = Ending(cast(Durak, worlds.copy()).options.transfer)
    verdicts: list[bool | None] = []
    for win in (True, False):
        winners: list[Move] = []
        verdicts = []
        for move in moves:
            game = cast(Durak, worlds.copy())
            game.apply(seat, move)
            verdicts.append(ending.can_force(game, seat, win, positions // (2 * len(moves))))
            if win and verdicts[-1]:
                if game.idle_bouts < STUCK_BOUTS:
                    return [move]
                winners.append(move)
        if winners:
            return winners
    drawing = [move for at, move in enumerate(moves) if verdicts[at]]
    return drawing or [move for at, move in enumerate(moves) if verdicts[at] is None] or moves
