"""The Hearts table: seats around the trick, and your hand below."""

from __future__ import annotations

from ...engine.cards import HEARTS, NO_CARDS, Card
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import Action, Arrangement, Line, Pile, Recall, Scene, Style, fan, hand, waiting_for
from ...layout.tricks import play_action, recall, seat_panel, trick_in_ring, turn_to_play
from ...mechanics.trumps import NO_TRUMPS
from .rules import ADD, DECK_FOR, PASS, PLAY, QUEEN_OF_SPADES, SUBTRACT, Phase

_DIRECTIONS = {1: "left", -1: "right", 2: "across"}


def scene(view: View) -> Scene:
    just_passed = view.variables["tricks_played"] == 0
    received = view.variables.get("received", NO_CARDS) if just_passed else NO_CARDS
    seats = range(view.players)
    return Scene(
        Arrangement.RING,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("hearts.goal", n=view.options["target_score"]),
        panels=[seat_panel(view, seat, _taken(view, seat), dealer=False) for seat in seats],
        centre=[Line([_middle(view)])],
        own=hand(view, lit=received, tries=PLAY.name),
        actions=_actions(view),
        recall=_last_trick(view),
    )


def _subtitle(view: View) -> Text:
    if view.over and not view.called_off:
        return Text("hearts.round", n=view.rounds)
    if view.variables["phase"] is Phase.PASSING:
        return Text("hearts.subtitle_passing", n=view.rounds + 1)
    tricks = len(DECK_FOR[view.players]) // view.players
    present = min(view.variables["tricks_played"] + 1, tricks)
    return Text("trick.subtitle", n=view.rounds + 1, trick=present, tricks=tricks)


def _status(view: View) -> Text:
    phase = view.variables["phase"]
    if view.seat is None or view.seat not in view.waiting:
        if phase is Phase.CHOOSING_MOON and view.waiting:
            return Text("hearts.status.choosing_moon", who=view.waiting[0])
        return waiting_for(view)
    if phase is Phase.PASSING:
        receiver = (view.seat + view.variables["pass_direction"]) % view.players
        return Text("hearts.status.pass", who=receiver)
    if phase is Phase.CHOOSING_MOON:
        return Text("hearts.status.moon")
    if view.variables["tricks_played"] == 0 and view.moves and not view.zone("trick"):
        return Text("hearts.status.open", card=view.moves.at(0).card)
    return turn_to_play(view, NO_TRUMPS)


def _taken(view: View, seat: Seat) -> Text | None:
    """The penalty cards that a seat has taken in this hand, which everyone saw played."""
    zone = zone_id("taken", seat)
    if not view.zones[zone]:
        return None
    taken = view.memory.certain(zone)
    hearts = len(taken.of(HEARTS))
    if QUEEN_OF_SPADES in taken:
        return Text("hearts.taken.both" if hearts else "hearts.taken.queen", n=hearts)
    return Text("hearts.taken.hearts", n=hearts) if hearts else None


def _middle(view: View) -> Pile:
    if view.variables["phase"] is Phase.PASSING:
        if view.seat is None:
            return trick_in_ring(view, [], NO_TRUMPS)
        name = Text(f"hearts.passing.{_DIRECTIONS[view.variables['pass_direction']]}")
        return fan(
            view, zone_id("passed", view.seat), name, label=name, outline=Text("hearts.three")
        )
    return trick_in_ring(view, _seats_from(view, view.variables["leader"]), NO_TRUMPS)


def _seats_from(view: View, leader: Seat) -> list[Seat]:
    return [(leader + steps) % view.players for steps in range(view.players)]


def _last_trick(view: View) -> Recall | None:
    cards: list[Card] = list(view.variables["last_trick"])
    turns = _seats_from(view, view.variables["last_leader"])
    return recall(cards, turns, turns[NO_TRUMPS.winning_position(cards)])


def _actions(view: View) -> list[Action]:
    phase = view.variables["phase"]
    if phase is Phase.PASSING:
        prompt = Text("hearts.action.pick_three")
        return [Action(PASS.name, Text("hearts.action.pass"), prompt=prompt, always=True)]
    if phase is Phase.CHOOSING_MOON:
        return [
            Action(SUBTRACT.name, Text("hearts.action.subtract"), Style.PLAIN),
            Action(ADD.name, Text("hearts.action.add")),
        ]
    return [play_action()]
