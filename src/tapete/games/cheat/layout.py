"""The Cheat table: the rivals above, the claim in a bubble, and the cards that it is about."""

from __future__ import annotations

from typing import cast

from ...engine.cards import NO_CARDS, Card, Cards
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Line,
    Mark,
    Panel,
    Pile,
    Scene,
    Size,
    Speech,
    Style,
    by_rank,
    fan,
    hand,
    heap,
    untappable,
    waiting_for,
)
from ..listing import plain_line
from . import claims
from .rules import ACCEPT, CHALLENGE, MAX_PLAYS, PLAY, WINDOW, Phase, deck_for, most_in_a_play
from .scoring import Options

_RIVALS_IN_A_LINE = 5
_HANDS_OF_THREE_ROWS = range(21, 31)
_HANDS_OF_FOUR_ROWS = range(31, 41)  # Beyond that, each rank is one stack.
_MOST_NORMAL_CARDS_IN_A_FAN = 4


def scene(view: View) -> Scene:
    """Two lines of rivals, or a tall hand, take the badge's room; both take the bubble's too."""
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    two_lines, held = len(rivals) > _RIVALS_IN_A_LINE, len(view.hand)
    tall = held in _HANDS_OF_FOUR_ROWS or (two_lines and held in _HANDS_OF_THREE_ROWS)
    crowding = two_lines + tall
    centre = [Line([_pile(view), _latest(view, spoken=crowding < 2)])]
    if crowding < 2:
        centre.insert(0, Line([_speech(view)]))
    if not crowding and not view.over:
        centre.append(Line([Badge(_forecast(view))]))
    stopped = view.over and min(view.scores) > 0
    return Scene(
        Arrangement.PANELS,
        subtitle=_forecast(view) if crowding and not view.over else _subtitle(view),
        status=_status(view),
        goal=Text("cheat.goal"),
        panels=[_panel(view, seat) for seat in rivals],
        centre=centre,
        own=hand(view, _aces_first, lit=_cards_in_question(view), tries=PLAY.name),
        actions=_actions(view),
        keeps_score=False,
        result=Text("cheat.stopped", who=tuple(view.winners), n=MAX_PLAYS) if stopped else None,
    )


def _aces_first(card: Card) -> tuple[int, tuple[int, int]]:
    return card.number, by_rank(card)


def _claimable(view: View) -> list[int]:
    last, in_play = view.variables["claim"], view.variables["in_play"]
    return claims.claimable(last, in_play, view.options["free_rank"])


def _cards_in_question(view: View) -> Cards:
    """Those of your cards that are of the rank just claimed, or that you are about to claim."""
    if view.seat not in view.waiting:
        return NO_CARDS
    laying = view.variables["phase"] is Phase.LAYING
    ranks = _claimable(view) if laying else [view.variables["claim"]]
    return Cards.collect([card for card in view.hand if card.number in ranks])


# Words.


def plural(rank: int) -> Text:
    return Text(f"cheat.many.{claims.word_for(rank)}")


def _any_of(ranks: list[int]) -> Text:
    if len(ranks) == 1:
        return plural(ranks[0])
    *others, last = [claims.index_of(rank) for rank in ranks]
    return Text("cheat.any_of", others=", ".join(others), last=last)


def _claim(view: View) -> Text:
    return _in_words(view.variables["claim"], view.variables["claim_size"])


def _in_words(rank: int, size: int) -> Text:
    if size == 1:
        return Text(f"cheat.one.{claims.word_for(rank)}")
    return Text(f"cheat.several.{size}", ranks=plural(rank))


def log_line(event: Played | Announced) -> Text:
    """A claim reads as it is spoken. The cards behind it are not named, even to their player."""
    line = plain_line("cheat", event)
    if line.key != "cheat.news.claim":
        return line
    rank = next(each for each in claims.EVERY_RANK if claims.index_of(each) == line.facts["rank"])
    claim = _in_words(rank, cast(int, line.facts["n"]))
    return Text("cheat.log.claim", who=line.facts["who"], claim=claim)


def _subtitle(view: View) -> Text:
    if view.seat is None:
        return Text("cheat.goal")
    return Text("cheat.subtitle", n=len(view.hand))


def _forecast(view: View) -> Text:
    """The rank of the next play, and that of your own after it."""
    laying, ranks = view.variables["phase"] is Phase.LAYING, _any_of(_claimable(view))
    if view.seat is None or view.options["free_rank"]:
        return Text("cheat.order.now" if laying else "cheat.order.next", ranks=ranks)
    plays_before_yours = (view.seat - view.variables["turn"] - (not laying)) % view.players
    if not plays_before_yours and not laying:
        return Text("cheat.order.you_next", ranks=ranks)
    plays = (plays_before_yours or view.players) + 1
    yours = plural(claims.coming_up(view.variables["claim"], view.variables["in_play"], plays)[-1])
    key = "cheat.order.now_and_yours" if laying else "cheat.order.next_and_yours"
    return Text(key, ranks=ranks, yours=yours)


def _status(view: View) -> Text:
    phase, turn = view.variables["phase"], view.variables["turn"]
    if view.over:
        return waiting_for(view)
    if phase is Phase.LAYING:
        return Text("cheat.status.lay", who=turn, ranks=_any_of(_claimable(view)))
    if view.seat in view.waiting:
        last = not view.zone("hand", turn)
        return Text("cheat.status.last_chance" if last else "cheat.status.decide", who=turn)
    if phase is Phase.DOUBTING and view.seat == turn:
        return Text("cheat.status.poker_face")
    return waiting_for(view)


def _speech(view: View) -> Speech:
    """The last claim stays up until the next, so that the table does not shift."""
    turn, challenger = view.variables["turn"], view.variables["challenger"]
    if view.variables["claim"] == claims.NO_CLAIM:
        return Speech(Text("cheat.speech.opens", who=turn), Text("cheat.speech.first"))
    if challenger is not None:
        return Speech(Text("cheat.news.challenge", who=challenger, whom=turn), _claim(view))
    if view.variables["phase"] is Phase.LAYING:
        return Speech(Text("cheat.speech.said", who=(turn - 1) % view.players), _claim(view))
    return Speech(Text("cheat.speech.says", who=turn), _claim(view))


# The cloth.


def _panel(view: View, seat: Seat) -> Panel:
    tag = None
    if seat == view.variables["challenger"]:
        tag = Text("cheat.seat.doubts")
    elif view.variables["phase"] is Phase.DOUBTING and view.waiting and seat not in view.waiting:
        tag = Text("cheat.seat.laid" if seat == view.variables["turn"] else "cheat.seat.believes")
    return Panel(seat, Text("pile.cards", n=len(view.zone("hand", seat))), tag=tag)


def _pile(view: View) -> Pile:
    name, count = Text("cheat.pile.pile"), Text("cheat.pile.count", n=len(view.zone("pile")))
    return heap(view, "pile", name, label=count, outline=name)


def _latest(view: View, spoken: bool) -> Pile:
    """The cards just laid. Once they are challenged they lie face up, and the false ones dim."""
    zone, turn = "exposed" if view.zone("exposed") else "laid", view.variables["turn"]
    size = len(view.zone(zone))
    pile = fan(view, zone, Text("cheat.pile.latest"), outline=Text("cheat.pile.latest"))
    pile.size = Size.NORMAL if size <= _MOST_NORMAL_CARDS_IN_A_FAN else Size.SMALL
    if not size:
        pile.label = Text("cheat.pile.turn", who=turn)
    else:
        pile.tag = Text("cheat.pile.whose", who=turn, n=size) if spoken else _claim(view)
    for spot in pile.spots:
        if spot.card is not None:
            true = claims.is_true(spot.card.alone, view.variables["claim"])
            spot.mark = Mark.NONE if true else Mark.DIM
    return untappable(pile)


# The buttons.


def _actions(view: View) -> list[Action]:
    if view.seat is None:
        return []
    if view.variables["phase"] is not Phase.LAYING or view.seat != view.variables["turn"]:
        call = Text("cheat.action.challenge")
        timer = WINDOW if view.seat in view.waiting else ""
        return [
            Action(ACCEPT.name, Text("cheat.action.accept"), Style.PLAIN, always=True),
            Action(CHALLENGE.name, call, Style.CALL, always=True, timer=timer),
        ]
    ranks = _claimable(view)
    if len(ranks) > 1:
        return [_free_claim(rank) for rank in ranks]
    most = min(len(view.hand), most_in_a_play(deck_for(Options(**view.options))))
    prompt = Text("cheat.action.pick", n=most) if most > 1 else Text("action.pick_a_card")
    label = Text("cheat.action.play_as", ranks=plural(ranks[0]))
    words = [claims.word_for(ranks[0])] if view.options["free_rank"] else []
    return [Action(PLAY.name, label, prompt=prompt, words=words)]


def _free_claim(rank: int) -> Action:
    label = Text("cheat.action.claim", rank=claims.index_of(rank))
    return Action(PLAY.name, label, Style.PLAIN, plural(rank), words=[claims.word_for(rank)])
