"""The Flip 7 table: everyone's face-up cards, the stock between them, and your own row below."""

from __future__ import annotations

from ...engine.cards import JOKER, NO_CARDS, Cards
from ...engine.moves import Verb
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Chip,
    Line,
    Mark,
    Panel,
    Piece,
    Pile,
    Scene,
    Size,
    Style,
    fan,
    points,
    round_number,
    stack,
    waiting_for,
)
from .faces import Faces
from .rules import CARDS_FORCED, HIT, STAY, Standing, verb_for
from .scoring import SEVEN, Options, target

_MOST_LARGE_CARDS = 9  # Only doubling queens make a row longer.
_PANELS_ACROSS = 3
_CHIPS_ACROSS = 4


def scene(view: View) -> Scene:
    options = Options(**view.options)
    faces = Faces(options)
    # A second line of players to choose from takes the room of the piles.
    squeezed = len(view.moves) > _CHIPS_ACROSS
    rivals = [_panel(view, faces, seat) for seat in range(view.players) if seat != view.seat]
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view, faces),
        goal=Text("flip7.goal", n=target(view.players, options)),
        panels=[*rivals, *_own_panel(view)],
        centre=[] if squeezed else [Line(_middle(view))],
        own=[] if view.seat is None else [_own_row(view, faces, view.seat, squeezed)],
        actions=_actions(view, faces),
        recap=view.variables["last_rows"],
    )


def _subtitle(view: View) -> Text:
    if view.seat is None:
        return Text("flip7.round", n=round_number(view))
    return Text("flip7.subtitle", n=round_number(view), points=points(view, view.seat))


def _rivals(view: View) -> int:
    return view.players - (view.seat is not None)


def _aiming(view: View) -> Verb | None:
    """The verb of the card that is still to be aimed, if there is one."""
    unaimed = view.zone("pending")[len(view.variables["forced"]) :]
    return verb_for(unaimed[0]) if unaimed and unaimed[0] else None


def _status(view: View, faces: Faces) -> Text:
    verb = _aiming(view)
    if verb is not None and view.waiting:
        return Text(f"flip7.status.aim_{verb.name}", who=view.waiting[0])
    if view.seat not in view.waiting:
        return waiting_for(view)
    row = view.visible("row", view.seat)
    if not row:
        return Text("flip7.status.first_card")
    if JOKER in row:
        return Text("flip7.status.protected")
    return Text("flip7.status.one_more" if faces.count(row) == SEVEN - 1 else "flip7.status.turn")


# The rows.


def _repeated(view: View, faces: Faces, seat: Seat) -> Cards:
    """The two cards of one number that a row holds for a moment, before a bust or a save."""
    row = view.visible("row", seat)
    return Cards.collect([card for card in row if faces.repeats(card, row)])


def _kept(view: View, faces: Faces, seat: Seat) -> Cards:
    """A row without the repeated card that is about to leave it."""
    cards = [card for card in view.zone("row", seat) if card]
    return Cards.collect(cards[:-1] if _repeated(view, faces, seat) else cards)


def _row(view: View, faces: Faces, seat: Seat, size: Size) -> Pile:
    pile = fan(view, zone_id("row", seat), Text("flip7.pile.row", who=seat), size=size)
    if view.variables["latest"] == seat:
        repeated = _repeated(view, faces, seat)
        telling = repeated | JOKER.alone if repeated else NO_CARDS
        for spot in pile.spots:
            if spot is pile.spots[-1] or (spot.card and spot.card in telling):
                spot.mark = Mark.LIT
            elif repeated:
                spot.mark = Mark.DIM
    return pile


def _tag(view: View, faces: Faces, seat: Seat) -> Text:
    row, standing = _kept(view, faces, seat), view.variables["standings"][seat]
    worth, count = faces.worth(row), faces.count(row)
    if standing is not Standing.ACTIVE:
        return Text(f"flip7.standing.{standing.name.lower()}", who=seat, n=worth)
    if count == SEVEN:
        return Text("flip7.tag.seven", n=worth)
    if seat != view.seat:
        return Text("flip7.tag.protected" if JOKER in row else "flip7.tag.sum", n=worth)
    key = "flip7.tag.own_protected" if JOKER in row else "flip7.tag.own"
    return Text(key, n=worth, count=count, of=SEVEN)


def _panel(view: View, faces: Faces, seat: Seat) -> Panel:
    """Whoever has just bust stays bright for as long as their cards are there to see."""
    pile, standing = _row(view, faces, seat, Size.SMALL), view.variables["standings"][seat]
    narrow = _rivals(view) >= _PANELS_ACROSS
    return Panel(
        seat,
        Text("pile.number", n=view.scores[seat]) if narrow else points(view, seat),
        [pile],
        _tag(view, faces, seat),
        out=standing is not Standing.ACTIVE and view.variables["latest"] != seat,
    )


def _own_panel(view: View) -> list[Panel]:
    """Only once you have nothing more to do in the round."""
    if view.seat is None or view.variables["standings"][view.seat] is Standing.ACTIVE:
        return []
    return [Panel(view.seat, points(view, view.seat), out=True)]


def _own_row(view: View, faces: Faces, seat: Seat, squeezed: bool) -> Pile:
    fits = len(view.zone("row", seat)) <= _MOST_LARGE_CARDS and not squeezed
    pile = _row(view, faces, seat, Size.LARGE if fits else Size.SMALL)
    pile.tag, pile.outline = _tag(view, faces, seat), Text("flip7.pile.row", who=seat)
    return pile


# The middle.


def _middle(view: View) -> list[Piece]:
    roomy = _rivals(view) <= _PANELS_ACROSS
    size = Size.NORMAL if roomy else Size.SMALL
    empty = Text("flip7.pile.empty") if roomy else Text("pile.number", n=0)
    left, discards = Text("pile.stock_count", n=len(view.zone("stock"))), Text("pile.discards")
    return [
        stack(
            view,
            "stock",
            Text("pile.stock"),
            size=size,
            label=left,
            outline=empty,
            tap=[HIT.name],
            tries=HIT.name,
        ),
        *_pending(view, Size.LARGE if roomy else Size.SMALL),
        stack(view, "discards", discards, size=size, label=discards, outline=empty),
    ]


def _pending(view: View, size: Size) -> list[Piece]:
    """The king or the spare joker in play, and what it does."""
    verb, forced = _aiming(view), view.variables["forced"]
    if verb is not None:
        name = Text(f"flip7.power.{verb.name}")
    elif forced:
        name = Text("flip7.pile.forced", n=forced[-1].taken, of=CARDS_FORCED)
    else:
        return []
    return [stack(view, "pending", name, size=size, tag=name)]


# The buttons.


def _actions(view: View, faces: Faces) -> list[Action]:
    verb = _aiming(view)
    if view.seat is None:
        return []
    if verb is not None and view.moves:
        chips = [Chip(m.words[0], Text("flip7.player", who=int(m.words[0]))) for m in view.moves]
        label, prompt = Text(f"flip7.aim.{verb.name}"), Text("flip7.action.pick_a_player")
        return [Action(verb.name, label, prompt=prompt, chips=chips)]
    worth = faces.worth(_kept(view, faces, view.seat))
    active = view.variables["standings"][view.seat] is Standing.ACTIVE
    keeping = Text("flip7.action.keeping", n=worth) if active and worth else None
    return [
        Action(STAY.name, Text("flip7.action.stay"), Style.PLAIN, keeping, always=True),
        Action(HIT.name, Text("flip7.action.hit"), always=True),
    ]
