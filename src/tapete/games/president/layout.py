"""The President table: the seats with their titles, and the play to beat in the middle."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, Cards
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Counter,
    Line,
    Panel,
    Pile,
    Scene,
    Size,
    Style,
    fan,
    hand,
    round_number,
    untappable,
    waiting_for,
)
from . import scoring
from .order import by_strength, sets_in
from .rules import BOMB_SIZE, GIVE, PASS, PLAY, Phase, trade_of
from .scoring import FIXED_ROUNDS, PRESIDENCIES_TO_WIN, Entry, Options, Title

_MOST_SEATS_IN_A_RING = 5  # With six, the titles run into each other.
_MOST_CARDS_GROUPED = 14  # A longer hand has no room for gaps.


def scene(view: View) -> Scene:
    ring = view.players <= _MOST_SEATS_IN_A_RING
    if view.options["match_end"] == FIXED_ROUNDS:
        goal = Text("president.goal_rounds", n=view.options["rounds"])
    else:
        goal = Text("president.goal", n=PRESIDENCIES_TO_WIN)
    own_panel = ring or view.seat in view.variables["finished_seats"]
    return Scene(
        Arrangement.RING if ring else Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_your_status(view) if view.seat in view.waiting else _others_status(view),
        goal=goal,
        panels=[
            _panel(view, seat) for seat in range(view.players) if own_panel or seat != view.seat
        ],
        centre=_middle(view),
        own=_hand(view),
        actions=[] if view.seat is None else _actions(view),
    )


def _before_any_play(view: View) -> bool:
    return not view.zone("pile") and not view.zone("cleared")


def _hand(view: View) -> list[Pile]:
    """Cards of one rank are set off together, and those just received are lit."""
    verb = GIVE if view.variables["phase"] is Phase.EXCHANGING else PLAY
    received = view.variables.get("received", NO_CARDS) if _before_any_play(view) else NO_CARDS
    own = hand(view, by_strength, lit=received, tries=verb.name)
    if own and len(view.hand) <= _MOST_CARDS_GROUPED:
        sets = [cards for cards in sets_in(view.hand) if len(cards) > 1]
        groups = {card.name: number for number, cards in enumerate(sets, 1) for card in cards}
        for spot in own[0].spots:
            spot.group = groups.get(spot.word, 0)
    return own


def _subtitle(view: View) -> Text:
    if view.options["match_end"] == FIXED_ROUNDS:
        stage = Text("president.round_of", n=round_number(view), rounds=view.options["rounds"])
    else:
        stage = Text("president.round", n=round_number(view))
    place = None if view.seat is None else _place(view, view.seat)
    if place is None:
        return stage
    title = scoring.title_at(place, view.players).name.lower()
    return Text("president.subtitle", stage=stage, title=Text(f"president.titles.{title}"))


def _your_status(view: View) -> Text:
    size = len(view.variables["last_play"])
    if view.variables["phase"] is Phase.EXCHANGING and view.seat is not None:
        partner, count = trade_of(view.seat, view.variables["ranking"])
        return Text("president.status.give", n=count, who=partner)
    if not size:
        return Text("president.status.lead")
    if not view.moves.using(PLAY):
        return Text("president.status.cannot")
    if size == 1:
        return Text("president.status.beat_card", card=view.zone("pile")[-1])
    return Text(f"president.status.beat_{size}")


def _others_status(view: View) -> Text:
    if view.variables["phase"] is Phase.EXCHANGING and view.waiting:
        return Text("president.status.exchanging", who=view.waiting)
    return waiting_for(view)


def _place(view: View, seat: Seat) -> int | None:
    """The place that a seat has just earned by going out, or else the one that it holds."""
    ranking, finished = view.variables["ranking"], view.variables["finished_seats"]
    if seat in finished and len(finished) < view.players - 1:
        entry = Entry((*finished, *(each for each in range(view.players) if each not in finished)))
        ranking = scoring.ranking(entry, next(iter(ranking), None), Options(**view.options))
    return ranking.index(seat) if ranking else None


def _panel(view: View, seat: Seat) -> Panel:
    """A title gives way to a pass, so the token goes on showing the place."""
    zone, place = zone_id("hand", seat), _place(view, seat)
    out = seat in view.variables["finished_seats"]
    held = fan(view, zone, Text("pile.hand"), size=Size.SMALL, wide_only=True)
    title = Title.CITIZEN if place is None else scoring.title_at(place, view.players)
    tag = None if title is Title.CITIZEN else Text(f"president.tags.{title.name.lower()}")
    return Panel(
        seat,
        Text("president.seat.out") if out else Text("pile.cards", n=len(view.zones[zone])),
        [] if seat == view.seat or out else [held],
        tag=Text("president.seat.passed", who=seat) if seat in view.variables["passed"] else tag,
        out=out,
        token=None if place is None else Text("president.seat.place", n=place + 1),
    )


def _middle(view: View) -> list[Line]:
    given, received = (view.variables.get(name, NO_CARDS) for name in ("given", "received"))
    if _before_any_play(view) and (given or received):
        lines = [(Text("president.trade.gave"), given), (Text("president.trade.got"), received)]
        return [Line([Counter(label, _listed(cards), lit=True)]) for label, cards in lines if cards]
    return [Line([_play_to_beat(view)], grows=True)]


def _listed(cards: Cards) -> Text:
    return Text("president.trade.cards", cards=tuple(sorted(cards, key=by_strength)))


def _play_to_beat(view: View) -> Pile:
    name, size = Text("president.pile.name"), len(view.variables["last_play"])
    pile = untappable(fan(view, "pile", name, size, size=Size.LARGE, outline=name))
    if size:
        pile.tag = Text("president.pile.played_by", who=view.variables["last_player"])
    elif view.variables["phase"] is Phase.EXCHANGING:
        pile.label = Text("president.pile.exchange")
    elif view.waiting:
        pile.label = Text("president.pile.leads", who=view.waiting[0])
    return pile


def _actions(view: View) -> list[Action]:
    """Whoever holds a bomb has a button for it, so that it takes one tap out of turn."""
    if view.variables["phase"] is Phase.EXCHANGING and view.seat in view.waiting:
        prompt = Text("president.action.pick_to_give", n=len(view.variables["received"]))
        return [Action(GIVE.name, Text("president.action.give"), prompt=prompt)]
    pass_on = Action(PASS.name, Text("president.action.pass"), Style.PLAIN, always=True)
    pick = Text("president.action.pick")
    bombs = [cards for cards in sets_in(view.hand) if len(cards) == BOMB_SIZE]
    if not bombs or not view.options["bombs"]:
        return [pass_on, Action(PLAY.name, Text("action.play"), prompt=pick, always=True)]
    bomb = Action(
        PLAY.name,
        Text("president.action.bomb"),
        Style.CALL,
        Text("president.action.four_of", rank=bombs[0].lowest().name[0].replace("T", "10")),
        always=True,
        words=[card.name for card in bombs[0]],
    )
    play = Action(PLAY.name, Text("president.action.play"), prompt=pick, always=True)
    return [pass_on, bomb, play]
