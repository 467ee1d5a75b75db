"""The moves that take one key: Enter for the obvious one, and Space for a race or a call."""

from __future__ import annotations

from ..engine.moves import Move
from ..engine.view import View
from ..layout import Arrangement, Scene, Style
from .drafts import only_ending
from .labels import move_of
from .pen import YOU
from .table import piles_of


def quick_move(view: View, scene: Scene) -> Move | None:
    racing = [offer.at(0) for offer in view.moves.alternatives() if offer.verb.race]
    calls = [move for move in calls_in(scene) if move in view.moves]
    return next(iter(racing + calls), None)


def calls_in(scene: Scene) -> list[Move]:
    return [move_of(action) for action in scene.actions if action.style is Style.CALL]


def obvious_move(view: View, scene: Scene, draft: Move) -> Move | None:
    """The only one, the answer that closes a window, or a solitaire's next card."""
    if draft.verb or draft.cards or draft.words:
        return only_ending(draft, view.moves)
    if YOU not in view.waiting:
        return None
    quick, offers = quick_move(view, scene), view.moves.alternatives()
    if quick is not None and quick not in calls_in(scene):  # Then the race is the turn itself.
        return None
    calm = [offer for offer in offers if not offer.verb.race]
    if sum(map(len, calm)) == 1:
        return calm[0].at(0)
    verbs = [action.verb for action in scene.actions if action.timer]
    if scene.arrangement is Arrangement.SOLO:
        verbs += [verb for pile, _ in piles_of(scene) for verb in pile.tap]
    return next((Move(verb) for verb in verbs if Move(verb) in view.moves), None)
