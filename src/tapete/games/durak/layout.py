"""The Durak table: the trump under the stock, and each attack with its defence on top."""

from __future__ import annotations

from ...engine.cards import Suit
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Line,
    Panel,
    Pile,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    by_suit,
    hand,
    spots_of,
    stack,
    untappable,
    waiting_for,
)
from ..listing import plain_line
from .bout import number_of, unbeaten
from .rules import ATTACK, BEAT, DONE, TAKE, TRANSFER, WINDOW

_ROOMY_PAIRS = 2  # More than these fit a phone only as small cards.
_PAIRS_BESIDE_THE_STOCK = 4


def scene(view: View) -> Scene:
    defending = view.seat == view.variables["defender"]
    seats = [s for s in range(view.players) if s != view.seat or s in view.variables["out"]]
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("durak.goal"),
        panels=[_panel(view, seat) for seat in seats],
        centre=_centre(view),
        own=_hand(view, BEAT.name if defending else ATTACK.name),
        actions=_defences(view) if defending else _attacks(view),
        keeps_score=False,
        result=_result(view) if view.sheet else None,
    )


def log_line(event: Played | Announced) -> Text | None:
    """A transfer is told by its move, which names the card."""
    line = plain_line("durak", event)
    return None if line.key == "durak.news.transfer" else line


def _unbeaten(view: View) -> list[int]:
    return unbeaten(len(view.zone("attacks")), view.variables["covered"])


def _subtitle(view: View) -> Text:
    trump = view.variables["trump"]
    if view.over or view.seat is None or view.seat in view.variables["out"]:
        return Text("durak.subtitle.trump", suit=trump)
    return Text("durak.subtitle.defender", suit=trump, who=view.variables["defender"])


def _status(view: View) -> Text:
    if view.sheet:
        return _result(view)
    defender, attacks, targets = view.variables["defender"], view.zone("attacks"), _unbeaten(view)
    if not view.waiting:
        return waiting_for(view)
    if not attacks:
        return Text("durak.status.open", who=view.variables["opener"], whom=defender)
    if not targets:
        if view.seat not in view.waiting:
            key = "durak.status.may_add" if len(view.waiting) > 1 else "durak.status.one_may_add"
            return Text(key, who=view.waiting[0])
        return Text("durak.status.add" if view.moves.using(ATTACK) else "durak.status.cannot_add")
    if view.seat != defender:
        return Text("durak.status.defending", who=defender)
    if len(view.moves) == 1:
        return Text("durak.status.must_take")
    if not view.moves.using(BEAT):
        return Text("durak.status.transfer")
    if len(targets) > 1:
        return Text("durak.status.cover_many", n=len(targets))
    return Text("durak.status.cover", card=attacks[targets[0]])


def _result(view: View) -> Text:
    durak = view.sheet[-1].entry.durak
    if durak is not None:
        return Text("durak.result.durak", who=durak)
    stalled = len(view.variables["out"]) < view.players
    return Text("durak.result.stalled" if stalled else "durak.result.draw")


def _panel(view: View, seat: Seat) -> Panel:
    if seat in view.variables["out"]:
        return Panel(seat, Text("durak.safe"), out=True)
    return Panel(seat, Text("pile.cards", n=len(view.zone("hand", seat))), tag=_role(view, seat))


def _role(view: View, seat: Seat) -> Text | None:
    if view.over:
        return (
            Text("durak.role.durak") if view.sheet and seat == view.sheet[-1].entry.durak else None
        )
    if seat == view.variables["defender"]:
        return Text("durak.role.defends")
    if view.timers and seat not in view.waiting and view.zone("hand", seat):
        return Text("durak.role.done")
    return Text("durak.role.attacks") if seat == view.variables["attacker"] else None


def _centre(view: View) -> list[Line]:
    """A long attack needs the whole width of a phone, so the stock folds into a badge."""
    pairs, stock = _pairs(view), view.zone("stock")
    if len(pairs.spots) <= _PAIRS_BESIDE_THE_STOCK:
        return [Line([_stock(view), pairs, _discards(view)])]
    badges = [Badge(Text("durak.stock", n=len(stock), card=stock[0]))] if stock else []
    pairs.label = None
    return [Line([*badges, Badge(_count(view))]), Line([pairs])]


def _stock(view: View) -> Pile:
    """Once the trump card is drawn, its suit stays in the empty place."""
    cards, trump = view.zone("stock"), view.variables["trump"]
    pile = stack(view, "stock", Text("pile.stock"), size=Size.SMALL)
    pile.label = Text("pile.stock_count", n=len(cards)) if cards else Text("durak.trumps")
    pile.outline = Text("durak.trump_sign", suit=trump)
    if len(cards) > 1:
        pile.spots = [spot for spot in pile.spots if spot.card is None]
        pile.under = Spot(cards[0], 0)
    return untappable(pile)


def _discards(view: View) -> Pile:
    name = Text("pile.discards")
    blank = Text("pile.number", n=0)
    return stack(view, "discards", name, size=Size.SMALL, label=name, outline=blank, wide_only=True)


def _pairs(view: View) -> Pile:
    """An attack can be tapped only when the defender has several to choose from."""
    spots, targets = spots_of(view, "attacks"), _unbeaten(view)
    for spot in spots:
        spot.word = number_of(spot.at) if len(targets) > 1 and spot.at in targets else ""
    for at, card in enumerate(view.zone("defences")):
        spots[view.variables["covered"][at]].over = Spot(card, at, zone="defences")
    return Pile(
        "attacks",
        Shape.ROW,
        spots,
        Text("durak.attack"),
        Size.NORMAL if len(spots) <= _ROOMY_PAIRS else Size.SMALL,
        label=None if view.over else _count(view),
        outline=None if view.over else Text("durak.attack"),
        tries=BEAT.name,
    )


def _count(view: View) -> Text:
    return Text("durak.count", n=len(view.zone("attacks")), limit=view.variables["limit"])


def _hand(view: View, tries: str) -> list[Pile]:
    """Trumps come last, and are set off."""
    trump: Suit = view.variables["trump"]
    piles = hand(view, lambda card: (card.suit is trump, by_suit(card)), tries=tries)
    for pile in piles:
        for spot in pile.spots:
            spot.group = int(spot.card is not None and spot.card.suit is trump)
    return piles


def _attacks(view: View) -> list[Action]:
    label = Text("durak.action.add" if view.zone("attacks") else "durak.action.attack")
    done = Action(DONE.name, Text("durak.action.done"), Style.PLAIN, always=True, timer=WINDOW)
    if view.moves and not view.moves.using(ATTACK):
        return [done, Action(ATTACK.name, Text("durak.action.none"), always=True)]
    return [done, Action(ATTACK.name, label, prompt=Text("action.pick_a_card"), always=True)]


def _defences(view: View) -> list[Action]:
    targets = _unbeaten(view)
    on_table = len(view.zone("attacks")) + len(view.zone("defences"))
    take = Action(TAKE.name, Text("durak.action.take"), Style.PLAIN, always=True)
    take.note = Text("pile.cards", n=on_table) if on_table else None
    beat = Action(BEAT.name, Text("durak.action.beat"), always=True)
    if len(targets) > 1:
        beat.prompt = Text("durak.action.pick_pair")
    else:
        beat.prompt, beat.note = Text("action.pick_a_card"), Text("durak.action.with")
        beat.words = [number_of(at) for at in targets]
    if view.moves and not view.moves.using(BEAT):
        beat.prompt, beat.note = None, None
    if not view.options["transfer"]:
        return [take, beat]
    transfer = Action(TRANSFER.name, Text("durak.action.transfer"), Style.PLAIN, always=True)
    return [take, transfer, beat]
