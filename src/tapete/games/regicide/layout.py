"""The Regicide table: the enemy with its health and attack, and the piles that feed the fight."""

from __future__ import annotations

from ...engine.cards import JOKER, SUITS, Card, Cards
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Chip,
    Counter,
    Icon,
    Line,
    Meter,
    Panel,
    Piece,
    Pile,
    Recall,
    Scene,
    Shape,
    Size,
    Style,
    fan,
    hand,
    spots_of,
    stack,
    untappable,
    waiting_for,
)
from .combat import Blow, every_play, full_health, total, value
from .rules import COURTS, DISCARD, JESTER, NEXT, PLAY, VOLUNTEER, YIELD, Phase
from .scoring import ENEMIES

_PLAYED_SHOWN = 3


def scene(view: View) -> Scene:
    suffering = view.variables["phase"] is Phase.SUFFERING
    return Scene(
        Arrangement.PANELS,
        subtitle=Text("regicide.subtitle", n=min(view.variables["beaten"] + 1, ENEMIES)),
        status=_status(view),
        goal=Text("regicide.goal"),
        panels=[_panel(view, seat) for seat in range(view.players) if seat != view.seat],
        centre=[*_fight(view), Line(_counts(view)), Line([Badge(_powers(view))])],
        own=hand(view, _by_value, tries=DISCARD.name if suffering else PLAY.name),
        actions=_actions(view),
        recall=_discards(view),
        sides=[list(range(view.players))],
        keeps_score=False,
        result=_result(view),
    )


def _by_value(card: Card) -> tuple[int, int, int]:
    return value(card), card.number, card.suit.index


def _threat(view: View) -> int:
    shield: int = view.variables["shield"]
    return max(0, total(view.visible("enemy")) - shield)


def _status(view: View) -> Text:
    phase, turn = view.variables["phase"], view.variables["turn"]
    if view.over:
        return waiting_for(view)
    if phase is Phase.NAMING:
        return Text("regicide.status.name", who=turn)
    if phase is Phase.SUFFERING:
        return Text("regicide.status.suffer", who=turn, n=_threat(view))
    if view.seat == turn and not view.hand:
        return Text("regicide.status.no_cards")
    return Text("regicide.status.attack", who=turn)


def _panel(view: View, seat: Seat) -> Panel:
    zone = zone_id("hand", seat)
    held = fan(view, zone, Text("pile.hand"), size=Size.SMALL, wide_only=True)
    tag = Text("regicide.seat.volunteer") if seat in view.variables["volunteers"] else None
    return Panel(seat, Text("pile.cards", n=len(view.zones[zone])), [held], tag)


def _fight(view: View) -> list[Line]:
    enemy = next(iter(view.zone("enemy")), None)
    if enemy is None:
        return [Line([Badge(Text("regicide.result.won"), light=True)], grows=True)]
    health, most = max(0, view.variables["health"]), full_health(enemy)
    immune, shield = view.variables["immune"], view.variables["shield"]
    note = Text("regicide.immune", suit=immune) if immune else Text("regicide.not_immune")
    attack, phase = Text("pile.number", n=_threat(view)), view.variables["phase"]
    figures: list[Piece] = [
        untappable(_played(view)),
        Counter(Text("regicide.attack"), attack, Icon.SWORD, lit=phase is Phase.SUFFERING),
        Counter(Text("regicide.shield"), Text("pile.number", n=shield), Icon.SHIELD),
    ]
    card = untappable(stack(view, "enemy", Text("regicide.pile.enemy"), size=Size.LARGE))
    tavern = _beside(view, "stock", Text("regicide.pile.tavern"))
    discards = _beside(view, "discards", Text("pile.discards"))
    meter = Meter(Text("regicide.health", n=health, most=most), note, health / most)
    return [Line([tavern, card, meter, discards], grows=True), Line(figures)]


def _beside(view: View, zone: str, name: Text) -> Pile:
    """A phone has room only for its count."""
    return untappable(stack(view, zone, name, outline=name, wide_only=True))


def _counts(view: View) -> list[Piece]:
    castle = sum(len(view.zone(name)) for name in COURTS)
    return [
        Badge(Text("regicide.count.castle", n=castle)),
        Badge(Text("regicide.count.tavern", n=len(view.zone("stock")))),
        Badge(Text("regicide.count.discards", n=len(view.zone("discards")))),
    ]


def _played(view: View) -> Pile:
    name = Text("regicide.pile.played")
    spots = spots_of(view, "played", view.variables["last_play"])[-_PLAYED_SHOWN:]
    return Pile("played", Shape.FAN, spots, name, Size.SMALL, outline=name)


def _powers(view: View) -> Text:
    """Only those that work against this enemy."""
    working = [suit for suit in SUITS if suit is not view.variables["immune"]]
    return Text("regicide.list", parts=tuple(Text(f"regicide.power.{s.letter}") for s in working))


def _discards(view: View) -> Recall | None:
    spots = sorted(spots_of(view, "discards"), key=lambda s: _by_value(s.card or JOKER))
    return Recall(Text("pile.discards"), spots) if spots else None


def _effect(view: View, cards: Cards) -> Text:
    """What playing `cards` would do."""
    if JOKER in cards:
        return Text("regicide.effect.new_hand" if view.players == 1 else "regicide.effect.jester")
    blow, health = Blow(cards, view.variables["immune"]), view.variables["health"]
    threat = 0 if blow.damage >= health else _threat(view) - blow.shields
    if threat > total(view.hand - cards) and not blow.draws and not view.zone("aside"):
        return Text("regicide.effect.fatal")
    outcome = "exact" if blow.damage == health else "kills" if blow.damage > health else "damage"
    return with_powers(Text(f"regicide.effect.{outcome}", n=blow.damage), blow)


def with_powers(outcome: Text, blow: Blow) -> Text:
    """A blow's outcome, and then what its suits do."""
    powers = {"heals": blow.heals, "draws": blow.draws, "shields": blow.shields}
    parts = [Text(f"regicide.effect.{name}", n=n) for name, n in powers.items() if n]
    return Text("regicide.list", parts=(outcome, *parts))


def _actions(view: View) -> list[Action]:
    phase, own_turn = view.variables["phase"], view.seat == view.variables["turn"]
    if phase is Phase.NAMING and own_turn:
        chips = [Chip(str(seat), Text("regicide.chip", who=seat)) for seat in range(view.players)]
        label, prompt = Text("regicide.action.name"), Text("regicide.action.pick_someone")
        return [Action(NEXT.name, label, prompt=prompt, always=True, chips=chips)]
    if phase is Phase.NAMING:
        return [Action(VOLUNTEER.name, Text("regicide.action.volunteer"), always=True)]
    if phase is Phase.SUFFERING and own_turn:
        label = Text("regicide.action.discard")
        prompt = Text("regicide.action.pick_damage", n=_threat(view))
        return [*_way_out(view), Action(DISCARD.name, label, prompt=prompt, always=True)]
    label, prompt = Text("regicide.action.play"), Text("action.pick_a_card")
    plays = every_play(view.hand) if own_turn and view.moves else []
    notes = {" ".join(sorted(map(str, cards))): _effect(view, cards) for cards in plays}
    return [*_way_out(view), Action(PLAY.name, label, prompt=prompt, always=True, notes=notes)]


def _way_out(view: View) -> list[Action]:
    if view.options["jesters_aside"]:
        note = Text("regicide.action.jesters_left", n=len(view.zone("aside")))
        label, confirm = Text("regicide.action.jester"), Text("regicide.confirm.jester")
        return [Action(JESTER.name, label, Style.PLAIN, note, confirm=confirm, always=True)]
    if view.players == 1:
        return []
    fatal = Text("regicide.confirm.fatal") if total(view.hand) < _threat(view) else None
    label, note = Text("regicide.action.yield"), Text("regicide.action.suffer", n=_threat(view))
    return [Action(YIELD.name, label, Style.PLAIN, note, confirm=fatal, always=True)]


def _result(view: View) -> Text | None:
    if view.winners:
        return Text("regicide.result.won")
    return Text("regicide.result.lost", n=view.variables["beaten"]) if view.over else None
