"""How `hard` takes its turn in Crazy Eights: it plays out each card and suit."""

from __future__ import annotations

from typing import Final, cast

from ...engine.cards import JOKER, SUITS
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...search.contest import best_move
from ...search.playbook import Playbook
from ...search.worlds import Worlds
from . import tells
from .faces import WILD
from .playbook import CrazyEightsPlaybook
from .rules import DRAW, PASS, PLAY, CrazyEights

PLAYOUTS: Final = 6_000
FEWEST_PLAYOUTS: Final = 300  # With fewer, the habit is the better guide.


def choose(view: View, seat: Seat, luck: FastChance, effort: float) -> Move:
    moves = _sensible(view, seat)
    if len(moves) == 1:
        return moves[0]
    hunches, lacking = tells.read(view, luck)
    playbook = CrazyEightsPlaybook(view.players, hunches, lacking)
    habit = playbook.move(cast(CrazyEights, Worlds(view, Playbook(), luck).draw()), seat)
    if habit not in moves:
        habit = next(move for move in moves if move.cards == habit.cards)
    if PLAYOUTS * effort < FEWEST_PLAYOUTS:
        return habit
    challenger = best_move(view, playbook, [habit, *moves], PLAYOUTS * effort, luck)
    # The best of several may owe its lead to luck, so it meets the habit again in fresh worlds.
    return best_move(view, playbook, [habit, challenger], PLAYOUTS * effort / 2, luck)


def _sensible(view: View, seat: Seat) -> list[Move]:
    """One 8 is as good as another. It draws by choice only to keep a wild card."""
    plays, hand = list(view.moves.using(PLAY)), view.hand
    if not plays:
        return [DRAW.bare if DRAW.bare in view.moves else PASS.bare]
    twins = [card for card in hand & WILD if card is not JOKER][1:]
    suits = _worth_naming(view, seat)
    moves = [m for m in plays if m.card not in twins and (not m.words or m.words[0] in suits)]
    only_wild = all(move.card in WILD for move in moves)
    may_keep = only_wild and len(hand) > 1 and seat not in view.variables["called"]
    return [*moves, DRAW.bare] if may_keep and DRAW.bare in view.moves else moves


def _worth_naming(view: View, seat: Seat) -> list[str]:
    """The letters of its longer suits. Any will do to stop a rival with fewer cards going out."""
    lengths = [len((view.hand - WILD).of(suit)) for suit in SUITS]
    rivals = [len(view.zone("hand", rival)) for rival in range(view.players) if rival != seat]
    threatened = min(rivals) == 1 and len(view.hand) > 2
    least = 0 if threatened else max(max(lengths) - 1, min(max(lengths), 1))
    return [suit.letter for suit in SUITS if lengths[suit.index] >= least]
