"""How `hard` takes its turn in Crazy Eights: it plays out each card and suit."""

from __future__ import annotations

from typing import Final, cast

from ...engine.cards import JOKER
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

PLAYOUTS: Final = 12_000
FEWEST_PLAYOUTS: Final = 400  # With fewer, the habit is the better guide.


def choose(view: View, seat: Seat, luck: FastChance, effort: float) -> Move:
    moves = _sensible(view, seat)
    if len(moves) == 1:
        return moves[0]
    playbook = CrazyEightsPlaybook(view.players, tells.read(view, luck))
    habit = playbook.move(cast(CrazyEights, Worlds(view, Playbook(), luck).draw()), seat)
    if PLAYOUTS * effort < FEWEST_PLAYOUTS:
        return habit
    return best_move(view, playbook, [habit, *moves], PLAYOUTS * effort, luck)


def _sensible(view: View, seat: Seat) -> list[Move]:
    """One 8 is as good as another. It draws by choice only to keep a wild card."""
    plays, hand = list(view.moves.using(PLAY)), view.hand
    if not plays:
        return [DRAW.bare if DRAW.bare in view.moves else PASS.bare]
    twins = [card for card in hand & WILD if card is not JOKER][1:]
    moves = [move for move in plays if move.card not in twins]
    only_wild = all(move.card in WILD for move in moves)
    may_keep = only_wild and len(hand) > 1 and seat not in view.variables["called"]
    return [*moves, DRAW.bare] if may_keep and DRAW.bare in view.moves else moves
