"""The Hold'em table: seats around the pots and the board, and your two cards below."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import NO_CARDS, Cards
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Chip,
    Clock,
    Counter,
    Icon,
    Line,
    Mark,
    Panel,
    Piece,
    Pile,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    spots_of,
    waiting_for,
)
from ...mechanics.poker import Hand, best_hand
from ...mechanics.pots import Pot, pots
from .betting import owed, raise_range, raise_to
from .rules import CALL, CHECK, FOLD, FULL_BOARD, RAISE, TIME_LIMIT
from .scoring import finishing_place

SEATS_IN_A_RING = 6
SHORT_CUTS = {"half_pot": 0.5, "pot": 1.0}


def scene(view: View) -> Scene:
    ring = view.players <= SEATS_IN_A_RING
    minutes = view.options["time_limit_minutes"]
    winning = _winning_cards(view)
    plates, board = _pots(view), _board(view, winning)
    cramped = not ring and len(raise_range(view)) > 1  # The slider takes a line's height.
    return Scene(
        Arrangement.RING if ring else Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("holdem.goal_timed", n=minutes) if minutes else Text("holdem.goal"),
        panels=[_panel(view, seat, ring) for seat in _seats_drawn(view, ring)],
        centre=[Line([*plates, board])] if cramped else [Line(plates), Line([board])],
        own=_own(view, winning, ring),
        actions=_actions(view),
        recap=view.variables["last_shown"],
    )


def _subtitle(view: View) -> Text:
    facts = view.variables
    key = "holdem.subtitle_last" if facts["time_is_up"] else "holdem.subtitle"
    return Text(key, n=facts["hand_number"], small=facts["small_blind"], big=facts["big_blind"])


def _status(view: View) -> Text:
    if not view.moves:
        return waiting_for(view)
    if owed(view):
        return Text("holdem.status.call", n=owed(view))
    return Text("holdem.status.option" if view.variables["price"] else "holdem.status.open")


def number(n: int) -> Text:
    return Text("pile.number", n=n)


# The seats.


def _seats_drawn(view: View, ring: bool) -> list[Seat]:
    """A crowded table has room for your own panel only while you have no bet to make."""
    playing = view.seat in view.variables["live"]
    return [seat for seat in range(view.players) if ring or seat != view.seat or not playing]


def _cards_zone(view: View, seat: Seat) -> str:
    return zone_id("shown" if view.zone("shown", seat) else "hand", seat)


def _hand_of(view: View, seat: Seat) -> Hand | None:
    """From the flop on, if that seat's cards are in view."""
    hole, board = view.visible(_cards_zone(view, seat)), view.visible("board")
    return best_hand(hole + board) if hole and board else None


def _winning_cards(view: View) -> Cards:
    cards = NO_CARDS
    for seat in view.variables["takers"]:
        if view.zone("shown", seat):
            cards |= Cards.collect(list(view.variables["last_shown"][seat]))
    return cards


def _spots(view: View, zone: str, winning: Cards) -> list[Spot]:
    """No move names a card. While a pot is paid, the five that win it stand out."""
    spots = []
    for spot in spots_of(view, zone):
        mark = Mark.LIT if spot.card and spot.card in winning else Mark.DIM
        spots.append(Spot(spot.card, spot.at, mark=mark if winning else Mark.NONE))
    return spots


def _panel(view: View, seat: Seat, ring: bool) -> Panel:
    live = seat in view.variables["live"]
    zone = _cards_zone(view, seat)
    # A phone has no room for readable cards at each seat, so the tag spells out those shown.
    wide_only = not ring or bool(view.zone("shown", seat))
    spots = _spots(view, zone, NO_CARDS)
    held = Pile(zone, Shape.FAN, spots, Text("pile.hand"), Size.SMALL, wide_only=wide_only)
    return Panel(
        seat,
        _note(view, seat, ring),
        [held] if live and seat != view.seat and (ring or not view.zone("shown", seat)) else [],
        _tag(view, seat, ring),
        out=not live,
        token=Text("holdem.button") if seat == view.dealer else None,
    )


def _stack(view: View, seat: Seat) -> int:
    """A hand that is called off is void, so its stakes go back."""
    if view.called_off:
        return view.scores[seat]
    stack: int = view.variables["chips"][seat] + view.variables["won"][seat]
    return stack


def _note(view: View, seat: Seat, ring: bool) -> Text:
    stack = _stack(view, seat)
    if seat not in view.variables["live"]:
        if stack:
            return Text("holdem.note.folded", n=stack)
        return Text("holdem.note.out", n=finishing_place(seat, view.sheet))
    hand = _hand_of(view, seat) if ring and view.zone("shown", seat) else None
    if hand is not None:
        return hand.kind
    return Text("holdem.note.chips", n=stack) if stack else Text("holdem.note.all_in")


def _tag(view: View, seat: Seat, ring: bool) -> Text | None:
    shown, said = view.visible("shown", seat), view.variables["said"][seat]
    won = view.variables["won"][seat]
    if shown:
        return Text("holdem.tag.shown_won" if won else "holdem.tag.shown", cards=shown, n=won)
    if won:
        return Text("holdem.tag.won", n=won)
    if not said or view.called_off or seat not in view.variables["live"]:
        return None
    bet = view.variables["bets"][seat]
    if said in ("bet", "raise") and not ring:  # A panel has no room for these.
        return Text("holdem.tag.brief", n=bet)
    return Text(f"holdem.tag.{said}", n=bet)


# The middle.


def pots_so_far(staked: tuple[int, ...], live: Sequence[Seat], chips: Sequence[int]) -> list[Pot]:
    """They include this round's bets. While those go on, only an all-in makes a side pot."""
    most = max(staked[seat] for seat in live)
    return pots(staked, [seat for seat in live if staked[seat] == most or not chips[seat]])


def _pots(view: View) -> list[Piece]:
    """Side pots take the clock's place."""
    if view.called_off:
        return [Badge(Text("holdem.void"))]
    facts = view.variables
    main, *sides = [p.chips for p in pots_so_far(facts["staked"], facts["live"], facts["chips"])]
    if not sides:
        timed = any(timer.name == TIME_LIMIT for timer in view.timers)
        pot = Counter(Text("holdem.pot.only"), number(main), Icon.CHIP)
        return [pot, Clock(TIME_LIMIT)] if timed else [pot]
    return [
        Counter(Text("holdem.pot.main"), number(main), Icon.CHIP),
        Counter(Text("holdem.pot.sides", n=len(sides)), number(sum(sides))),
    ]


def _board(view: View, winning: Cards) -> Pile:
    """The cards to come are drawn face down. Between the seats on a phone, five must overlap."""
    spots = _spots(view, "board", winning)
    spots += [Spot(None, at) for at in range(len(spots), FULL_BOARD)]
    return Pile("board", Shape.FAN, spots, Text("holdem.board"), unfolds=True)


# On the wood.


def _own(view: View, winning: Cards, ring: bool) -> list[Piece]:
    seat = view.seat
    if seat is None:
        return []
    zone = _cards_zone(view, seat)
    spots = sorted(_spots(view, zone, winning), key=lambda s: -s.card.rank if s.card else 0)
    pieces: list[Piece] = [] if seat in _seats_drawn(view, ring) else [_own_chips(view, seat)]
    if not spots:
        return pieces
    hand = _hand_of(view, seat)
    if seat not in view.variables["live"]:
        hand, spots = None, [Spot(spot.card, spot.at, mark=Mark.DIM) for spot in spots]
    pieces.append(Pile(zone, Shape.FAN, spots, Text("pile.your_hand"), unfolds=True))
    if hand is not None:
        takes = seat in view.variables["takers"]
        pieces.append(Counter(Text("holdem.you_have"), hand.name if ring else hand.kind, lit=takes))
    return pieces


def _own_chips(view: View, seat: Seat) -> Counter:
    """At a crowded table, it stands in for your panel."""
    bet = 0 if view.called_off else view.variables["bets"][seat]
    label = Text("holdem.own.bet", n=bet) if bet else Text("holdem.own.chips")
    if seat == view.dealer:
        label = Text("holdem.own.button", label=label)
    return Counter(label, number(_stack(view, seat)))


def _actions(view: View) -> list[Action]:
    """Always three buttons, so that none moves under a finger."""
    to_call, span = owed(view), raise_range(view)
    if to_call:
        all_in = view.seat is not None and to_call == view.variables["chips"][view.seat]
        note = Text("holdem.action.all_in") if all_in else None
        stay = Action(CALL.name, Text("holdem.action.call", n=to_call), note=note, always=True)
    else:
        stay = Action(CHECK.name, Text("holdem.action.check"), always=True)
    stay.style = Style.PLAIN if span else Style.PRIMARY
    verb = "raise" if view.variables["price"] else "bet"
    bet = Action(
        RAISE.name,
        Text(f"holdem.action.{verb}"),
        Style.PRIMARY if span else Style.PLAIN,
        note=Text("holdem.action.all_in") if len(span) == 1 else None,
        prompt=Text(f"holdem.action.{verb}_prompt"),
        always=True,
        chips=_short_cuts(view, span),
    )
    return [Action(FOLD.name, Text("holdem.action.fold"), Style.PLAIN, always=True), stay, bet]


def _short_cuts(view: View, span: range) -> list[Chip]:
    if len(span) < 2:
        return []
    names = {span[0]: "minimum", span[-1]: "all_in"}
    for name, fraction in SHORT_CUTS.items():
        names.setdefault(raise_to(view, fraction), name)
    return [
        Chip(str(total), number(total), Text(f"holdem.short_cut.{names[total]}"))
        for total in sorted(names)
        if total in span
    ]
