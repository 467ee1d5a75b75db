"""Hold'em without chips. The game's own rules take the bets, and the table says who has won.

A tap names its seat, as in `raise.2 12`, so that no change to the stacks gives it to another.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...engine.moves import Move
from ...engine.offers import Amount
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answer, Key, Keys
from ...forms.aid import Referee, Seats, Shown
from ...forms.answers import Asked
from ...layout import Counter, Icon, Panel, Style
from ...mechanics.pots import Pot, pots
from .layout import SHORT_CUTS, number, pots_so_far
from .rules import CALL, CHECK, FOLD, FULL_BOARD, RAISE, Holdem
from .scoring import NOT_IN

BEST, TIE, SPLIT = "best", "tie", "split"

_TAP = re.compile(r"([a-z]+)(?:\.([0-9]))?(?: ([0-9]+))?")
_NAMES_IN_A_ROW = 3


class Betting:
    """One hand, from its blinds to who takes each pot."""

    def __init__(self, game: Holdem, taps: Sequence[str]) -> None:
        self.game = game
        self.not_dealt = [seat for seat in range(game.players) if seat not in game.live]
        self.staked = game.staked  # With what nobody matched, so that the sum shows it go back.
        self.turned_up = 0  # The shared cards, when the last bet was made.
        self.street_begins = True
        self.ranked: list[list[Seat]] = []  # From the best hand down, as far as the pots need.
        self.tied: list[Seat] | None = None  # While they are being marked.
        for found in filter(None, map(_TAP.fullmatch, taps)):
            seat = None if found[2] is None else int(found[2])
            if not game.in_round:
                self._rank(found[1], seat)
            elif seat == game.waiting[0]:
                self._bet(game.waiting[0], Move(found[1], words=(found[3],) if found[3] else ()))

    def _bet(self, seat: Seat, move: Move) -> None:
        game = self.game
        if move in game.offers(seat):
            before, self.turned_up = game.staked, len(game.board)
            game.apply(seat, move)
            self.street_begins = len(game.board) > self.turned_up
            self.staked = game.staked if game.in_round else tuple(map(max, before, game.staked))

    # The showdown.

    def _pots(self) -> list[Pot]:
        game = self.game
        if game.in_round:
            return pots_so_far(game.staked, game.live, game.chips)
        return pots(game.staked, sorted(game.live))

    def _in_dispute(self) -> Pot | None:
        """The first pot that none of the hands already ranked can win."""
        known = {seat for seats in self.ranked for seat in seats}
        for pot in self._pots():
            if len(pot.contenders) > 1 and known.isdisjoint(pot.contenders):
                return pot
        return None

    def _rank(self, word: str, seat: Seat | None) -> None:
        pot = self._in_dispute()
        if pot is None:
            return
        if word == TIE:
            both = list(pot.contenders) if len(pot.contenders) == 2 else []
            self.tied = both if self.tied is None else None
        elif word == SPLIT and self.tied and len(self.tied) > 1:
            self.ranked, self.tied = [*self.ranked, self.tied], None
        elif word == BEST and seat is not None and seat in pot.contenders:
            if self.tied is None:
                self.ranked.append([seat])
            else:
                self.tied = sorted({*self.tied} ^ {seat})

    def _answers(self) -> dict[Asked, Answer]:
        places = dict.fromkeys(self.game.live, len(self.ranked) + 1)
        for place, seats in enumerate(self.ranked, 1):
            places |= dict.fromkeys(seats, place)
        answers: dict[Asked, Answer] = {}
        for seat, staked in enumerate(self.staked):
            answers["staked", seat], answers["place", seat] = staked, places.get(seat, NOT_IN)
        return answers

    def _known_already(self) -> dict[Asked, Answer]:
        """So that a hand written without the aid asks nothing about those who have no chips."""
        facts = {"staked": 0, "place": NOT_IN}
        return {(name, seat): fact for name, fact in facts.items() for seat in self.not_dealt}

    # What is shown.

    def aid(self) -> Aid:
        game, known = self.game, self._known_already()
        if game.in_round:
            seat = game.waiting[0]
            pieces: list[Shown] = [self._seats(seat), *self._plates(None)]
            return Aid(self._status(seat), pieces, self._bets(seat), answers=known, in_turns=True)
        pot = self._in_dispute()
        if pot is None:
            best = self.ranked[0] if self.ranked else game.live
            status = Text("holdem.sheet.won", who=tuple(best))
            return Aid(status, self._plates(None), answers=self._answers(), in_turns=True)
        pieces = [*self._plates(pot), Referee(Text("holdem.sheet.referee"))]
        return Aid(self._question(pot), pieces, self._contenders(pot), answers=known, in_turns=True)

    def _seats(self, turn: Seat) -> Seats:
        game, panels = self.game, []
        for seat in range(game.players):
            chips, bet, live = game.chips[seat], game.bets[seat], seat in game.live
            note = Text("holdem.note.all_in") if live and not chips else number(chips)
            tag = Text("holdem.tag.check") if game.said[seat] == CHECK.name else None
            if not live:
                tag = Text("holdem.sheet.folded" if game.totals[seat] else "holdem.sheet.no_chips")
            elif bet:
                key = "holdem.tag.blind" if game.said[seat] == "blind" else "holdem.tag.brief"
                tag = Text(key, n=bet) if chips else number(bet)
            token = Text("holdem.button") if seat == game.dealer else None
            panels.append(Panel(seat, note, tag=tag, out=not live, token=token))
        return Seats(panels, turn)

    def _plates(self, in_dispute: Pot | None) -> list[Counter]:
        layers, plates = self._pots(), []
        for index, pot in enumerate(layers):
            main = Text("holdem.pot.main" if len(layers) > 1 else "holdem.pot.only")
            label = Text("holdem.sheet.side_pot", n=index) if index else main
            icon = Icon.NONE if index else Icon.CHIP
            plates.append(Counter(label, number(pot.chips), icon, lit=pot == in_dispute))
        return plates

    def _owed(self, seat: Seat) -> int:
        return min(self.game.price - self.game.bets[seat], self.game.chips[seat])

    def _status(self, seat: Seat) -> Text:
        key = "holdem.sheet.to_option" if self.game.price else "holdem.sheet.to_open"
        owed = self._owed(seat)
        return Text("holdem.sheet.to_call" if owed else key, who=seat, n=owed)

    def _bets(self, seat: Seat) -> list[Keys]:
        game, owed = self.game, self._owed(seat)
        amounts = [each for offer in game.offers(seat).alternatives() for each in offer.then]
        span = next(((each.least, each.most) for each in amounts if isinstance(each, Amount)), None)
        stay = Key(f"{CHECK.name}.{seat}", Text("holdem.action.check"), style=Style.PRIMARY)
        if owed:
            note = Text("holdem.note.all_in") if owed == game.chips[seat] else None
            stay = Key(
                f"{CALL.name}.{seat}", Text("holdem.action.call", n=owed), note, Style.PRIMARY
            )
        label = Text("holdem.sheet.raise" if game.price else "holdem.sheet.bet")
        bet = Key(f"{RAISE.name}.{seat}", label, amount=span, enabled=span is not None)
        if span and span[0] == span[1]:
            label, note = Text("holdem.sheet.all_in"), number(span[0])
            bet = Key(f"{bet.word} {span[0]}", label, note)
        keys = [
            Key(f"{FOLD.name}.{seat}", Text("holdem.sheet.fold"), enabled=owed > 0),
            stay,
            bet,
        ]
        cards = len(game.board)
        street = (
            f"holdem.sheet.deal_{cards}" if self.street_begins else f"holdem.sheet.street_{cards}"
        )
        return [Keys(keys, Text(street)), Keys(self._short_cuts(seat, span))]

    def _short_cuts(self, seat: Seat, span: tuple[int, int] | None) -> list[Key]:
        """Always the same four, so that going all in never lands where a small raise was."""
        game, (least, most) = self.game, span or (1, 0)
        pot = sum(game.staked) + self._owed(seat)
        totals = {name: game.price + round(pot * share) for name, share in SHORT_CUTS.items()}
        keys = []
        for name, total in {"minimum": least, **totals, "all_in": most}.items():
            label, allowed = Text(f"holdem.short_cut.{name}"), least <= total <= most
            note = number(total) if allowed else None
            keys.append(Key(f"{RAISE.name}.{seat} {total}", label, note, enabled=allowed))
        return keys

    def _question(self, pot: Pot) -> Text:
        if self.tied is not None:
            return Text("holdem.sheet.who_ties")
        index = self._pots().index(pot)
        return Text("holdem.sheet.who_wins_side" if index else "holdem.sheet.who_wins", n=index)

    def _contenders(self, pot: Pot) -> list[Keys]:
        tied = self.tied
        names = [
            Key(
                f"{BEST}.{seat}",
                Text("trick.player", who=seat),
                pressed=None if tied is None else seat in tied,
            )
            for seat in pot.contenders
        ]
        across = 2 if len(names) == 4 else _NAMES_IN_A_ROW
        rows = [Keys(names[at : at + across]) for at in range(0, len(names), across)]
        if self.turned_up < FULL_BOARD and not self.ranked:
            rows[0].label = Text("holdem.sheet.run_out", n=FULL_BOARD - self.turned_up)
        if tied is None:
            return [*rows, Keys([Key(TIE, Text("holdem.sheet.tie"))])]
        split = Key(SPLIT, Text("holdem.sheet.split"), style=Style.PRIMARY, enabled=len(tied) > 1)
        return [*rows, Keys([Key(TIE, Text("holdem.sheet.no_tie")), split])]
