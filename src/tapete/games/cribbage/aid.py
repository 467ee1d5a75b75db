"""The Cribbage board. Its keys are the same all through a hand, so they work with no connection."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answer, Key, Keys
from ...forms.aid import Referee, Shown
from ...forms.answers import Asked
from ...layout import PegBoard, Pegs, Style
from . import scoring
from .scoring import CRIB_SHOW, STARTER_JACK_POINTS, Options, shown_by

JACK, NEXT, PEG, TOTAL = "jack", "next", "peg", "total"
BEST_SHOW = 29

_PLAY = -1  # The stage before the first show.
_USUAL_POINTS = range(1, 7)
_POINTS = re.compile(rf"({PEG}|{TOTAL})\.([01]) ([0-9]+)")


def show_name(place: int, dealer: Seat) -> Text:
    key = "cribbage.pile.crib" if place == CRIB_SHOW else "cribbage.pile.hand"
    return Text(key, who=shown_by(place, dealer))


class Board:
    def __init__(
        self, totals: tuple[int, ...], dealer: Seat, options: Options, taps: Sequence[str]
    ) -> None:
        self.dealer, self.options = dealer, options
        self.front, self.back = list(totals), list(totals)
        self.jack = False
        self.pegged, self.shows = [0, 0], [0] * (CRIB_SHOW + 1)
        self.stage = _PLAY
        for tap in taps:
            if self.stage <= CRIB_SHOW and not self.winners():
                self._take(tap)

    def winners(self) -> list[Seat]:
        return scoring.winners(tuple(self.front), self.options)

    def _take(self, tap: str) -> None:
        if tap == NEXT:
            self.stage += 1
        elif tap == JACK and not self.jack:
            self.jack = True
            self._move_peg(self.dealer, STARTER_JACK_POINTS)
        elif found := _POINTS.fullmatch(tap):
            self._peg(int(found[2]), int(found[3]), whole=found[1] == TOTAL)

    def _peg(self, seat: Seat, points: int, whole: bool) -> None:
        """The dealer's points end the first show, and the other's are always for that one."""
        if self.stage == _PLAY:
            self.pegged[seat] += points
        else:
            place = max(1, self.stage) if seat == self.dealer else 0
            if whole:
                points -= self.shows[place]
            self.shows[place] += points
            self.stage = max(self.stage, place + 1 if whole else place)
        self._move_peg(seat, points)

    def _move_peg(self, seat: Seat, points: int) -> None:
        if points > 0:
            self.back[seat] = self.front[seat]
        self.front[seat] += points
        self.back[seat] = min(self.back[seat], self.front[seat])

    def aid(self) -> Aid:
        target = self.options.target_score
        tracks = [Pegs(seat, front, self.back[seat]) for seat, front in enumerate(self.front)]
        pieces: list[Shown] = [PegBoard(tracks, target)]
        if winners := self.winners():
            status = Text("cribbage.sheet.reached", who=winners[0], n=target)
            return Aid(status, pieces, answers=self._answers())
        if self.stage > CRIB_SHOW:
            return Aid(Text("cribbage.sheet.counted"), pieces, answers=self._answers())
        status = Text("cribbage.sheet.playing")
        if self.stage != _PLAY:
            name = show_name(self.stage, self.dealer)
            status = Text("cribbage.sheet.showing", show=name, n=self.shows[self.stage])
        pieces.append(Referee(Text("cribbage.sheet.referee")))
        return Aid(status, pieces, [self._keys_of(0), self._keys_of(1), self._moving_on()])

    def _keys_of(self, seat: Seat) -> Keys:
        keys = [
            Key(f"{PEG}.{seat} {n}", Text("cribbage.sheet.more", n=n), repeats=True)
            for n in _USUAL_POINTS
        ]
        label = Text("cribbage.sheet.other" if self.stage == _PLAY else "cribbage.sheet.total")
        return Keys([*keys, Key(f"{TOTAL}.{seat}", label, amount=(0, BEST_SHOW))], seat=seat)

    def _moving_on(self) -> Keys:
        worth = Text("cribbage.sheet.for", n=STARTER_JACK_POINTS, who=self.dealer)
        jack = Key(JACK, Text("cribbage.sheet.jack_key"), worth, enabled=not self.jack)
        label, note = Text("cribbage.sheet.to_end"), None
        if self.stage < CRIB_SHOW:
            label = Text(
                "cribbage.sheet.to_shows" if self.stage == _PLAY else "cribbage.sheet.to_next"
            )
            note = show_name(self.stage + 1, self.dealer)
        return Keys([jack, Key(NEXT, label, note, Style.PRIMARY)])

    def _answers(self) -> dict[Asked, Answer]:
        answers: dict[Asked, Answer] = {("jack", None): self.jack}
        answers["crib", None] = self.shows[CRIB_SHOW]
        for place in range(CRIB_SHOW):
            seat = shown_by(place, self.dealer)
            answers["pegged", seat], answers["hand", seat] = self.pegged[seat], self.shows[place]
        return answers
