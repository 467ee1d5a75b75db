"""Where each card probably is, going by what was shown and by what was claimed."""

from __future__ import annotations

from math import fsum
from typing import Final, final

from ...engine.cards import JOKER, NO_CARDS, Cards
from ...engine.events import Announced, Event, Moved
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from . import claims

# What is expected of a player: all the true cards, or one false one, and now and then some extra.
_USUAL_PADDING: Final = 0.12
_PLAYS_TO_SHOW_A_HABIT: Final = 3
_FURTHER_PADDING: Final = 0.3
_HOLDING_BACK: Final = 0.03
_HOLDING_A_JOKER_BACK: Final = 0.3
_LYING_WITH_A_CHOICE: Final = 0.25  # With three ranks to choose from, few lies are forced.
_NEEDED_SOON: Final = 0.2  # How readily a card is thrown that one of the next turns calls for.
_TURNS_PLANNED: Final = 3

_TRACE: Final = 0.001  # What is left of a place that only the claims rule out.
_BALANCINGS: Final = 4


def spread_of(chances: list[float]) -> list[float]:
    """The chance that none, one, two... of some independent things happen."""
    spread = [1.0] + [0.0] * len(chances)
    for done, chance in enumerate(chances):
        if chance:
            for count in range(done + 1, 0, -1):
                spread[count] += (spread[count - 1] - spread[count]) * chance
            spread[0] *= 1 - chance
    return spread


@final
class Whereabouts:
    """`chances[place][card]`, where the places are the hands, the pile and the discards.

    Cards that may still be challenged count as in their player's hand.
    """

    def __init__(self, view: View, plays: int) -> None:
        self.cards: Final = view.memory.tokens.cards
        self.pile: Final = view.players
        self.true_as: Final = [
            [at for at, card in enumerate(self.cards) if card.number == rank or card is JOKER]
            for rank in range(claims.KINGS + 1)
        ]
        self._seat: Final[Seat] = view.seat or 0
        self._free_rank: Final[bool] = view.options["free_rank"]
        self._in_play: Final[tuple[int, ...]] = view.variables["in_play"]
        self._names: Final = [
            *[zone_id("hand", s) for s in range(view.players)],
            "pile",
            "discards",
        ]
        self._checked: Final = [0] * view.players  # Plays of several cards that were turned over.
        self._padded: Final = [0] * view.players
        self._player: Seat = 0
        self._rank = 0
        self.chances: Final = [[0.0] * len(self.cards) for _ in self._names]
        events = _latest_plays(view, plays)
        self._start(view, events)
        for event in events:
            if isinstance(event, Moved):
                self._follow(event)
            elif isinstance(event, Announced) and event.key == "cheat.news.claim":
                self._rank = claims.rank_claimed(event)
        self._fit_the_memory(view)

    def chance_of_a_lie(self, player: Seat, rank: int, size: int) -> float:
        spread = spread_of([self.chances[player][card] for card in self.true_as[rank]])
        fits = [chance * self._fit(player, held, size) for held, chance in enumerate(spread)]
        return fsum(fits[:size]) / fsum(fits)

    def _fit(self, player: Seat, held: int, size: int) -> float:
        """How likely a player with so many true cards is to lay `size`."""
        if held > size:
            return _HOLDING_A_JOKER_BACK if self.true_as[0] else _HOLDING_BACK
        pads = self._padded[player] + _USUAL_PADDING * _PLAYS_TO_SHOW_A_HABIT
        pads /= self._checked[player] + _PLAYS_TO_SHOW_A_HABIT
        extra = size - max(held, 1)
        fit = pads * _FURTHER_PADDING ** (extra - 1) if extra else 1 - pads
        return fit * _LYING_WITH_A_CHOICE if self._free_rank and not held else fit

    # Following the play.

    def _start(self, view: View, events: list[Event]) -> None:
        """Before `events`, knowing only the seat's own hand and the discards."""
        sizes = {name: len(cards) for name, cards in view.zones.items()}
        known = {self._names[self._seat]: view.hand, "discards": view.visible("discards")}
        for event in events[::-1]:
            if isinstance(event, Moved):
                sizes[event.source] += event.count
                sizes[event.target] -= event.count
                if event.source in known:
                    known[event.source] = known[event.source] + event.cards
                if event.target in known:
                    known[event.target] = known[event.target] - event.cards
        hidden = sum([sizes[name] for name in self._names if name not in known])
        for place, name in enumerate(self._names):
            if name not in known:
                self.chances[place] = [sizes[name] / max(1, hidden)] * len(self.cards)
        for name, cards in known.items():
            self._pin(cards, self.pile, self._names.index(name))

    def _follow(self, event: Moved) -> None:
        if event.target == "laid":
            self._player = self._names.index(event.source)
        elif event.source == "laid" and not event.cards and self._player != self._seat:
            self._believe(event.count)
        elif event.target == "exposed" and self._player != self._seat:
            self._see_through(event.cards)
        elif event.target == self._names[self._seat]:
            self._pin(event.cards, self.pile, self._seat)
        elif event.source == "exposed":
            taker = self.chances[self._names.index(event.target)]
            for card, chance in enumerate(self.chances[self.pile]):
                taker[card] += chance
            self.chances[self.pile] = [0.0] * len(self.cards)
        elif event.target == "discards":
            self._pin(event.cards, self._names.index(event.source), self.pile + 1)
        if event.target == "laid" and event.cards:
            self._pin(event.cards, self._seat, self.pile)
        elif event.source == "pile" and event.target == self._names[self._seat]:
            for card in range(len(self.cards)):
                self._rule_out(card, self.pile, 0.0)

    def _pin(self, cards: Cards, source: int, target: int) -> None:
        """Of two copies, the one that moved is taken to be the likelier to have been there."""
        for face in cards:
            copies = [at for at in self.true_as[face.number] if self.cards[at] is face]
            merits = [
                self.chances[source][at] - self._is_pinned(at, source, target) for at in copies
            ]
            card = copies[merits.index(max(merits))]
            for place, chances in enumerate(self.chances):
                chances[card] = 1.0 if place == target else 0.0

    def _is_pinned(self, card: int, source: int, target: int) -> bool:
        places = [place for place in (self._seat, self.pile + 1, target) if place != source]
        return any(self.chances[place][card] == 1 for place in places)

    def _see_through(self, cards: Cards) -> None:
        self._pin(cards, self._player, self.pile)
        if len(cards) > 1:
            self._checked[self._player] += 1
            self._padded[self._player] += not claims.is_true(cards, self._rank)
        for card in self.true_as[self._rank]:
            self._rule_out(card, self._player, _HOLDING_A_JOKER_BACK)

    def _rule_out(self, card: int, place: int, but_for: float) -> None:
        if self.chances[place][card]:
            self.chances[place][card] *= but_for
            for rival in range(self.pile):
                self.chances[rival][card] += _TRACE * (rival != self._seat)
            self._share_out(card)

    def _share_out(self, card: int) -> None:
        total = 0.0
        for chances in self.chances:
            total += chances[card]
        for chances in self.chances:
            chances[card] /= total

    def _believe(self, size: int) -> None:
        """Bayes' rule for the true cards. The rest of a play is cards that were not wanted."""
        hand, pile, true = (
            self.chances[self._player],
            self.chances[self.pile],
            self.true_as[self._rank],
        )
        before = [hand[card] for card in true]
        fits = [self._fit(self._player, held, size) for held in range(len(true) + 1)]
        false = float(size)
        for at, card in enumerate(true):
            if not before[at]:
                continue
            with_it = without_it = laid = 0.0
            for others, chance in enumerate(spread_of(before[:at] + before[at + 1 :])):
                without_it += chance * fits[others]
                with_it += chance * fits[others + 1]
                laid += chance * fits[others + 1] * min(1.0, size / (others + 1))
            hand[card] *= with_it / without_it
            self._share_out(card)
            moved = hand[card] * laid / with_it
            hand[card], pile[card], false = (
                max(0.0, hand[card] - moved),
                pile[card] + moved,
                false - moved,
            )
        soon = (
            []
            if self._free_rank
            else turns_after(self._rank, self._in_play, self.pile)[:_TURNS_PLANNED]
        )
        readiness = [_NEEDED_SOON if face.number in soon else 1.0 for face in self.cards]
        for card in true:
            readiness[card] = 0.0
        spare = _TRACE + fsum([chance * readiness[card] for card, chance in enumerate(hand)])
        for card in range(len(hand)):
            moved = hand[card] * min(1.0, max(0.0, false) * readiness[card] / spare)
            hand[card], pile[card] = hand[card] - moved, pile[card] + moved

    def _fit_the_memory(self, view: View) -> None:
        """Nothing is where it cannot be, and each place holds about as many cards as it does."""
        sizes: list[int] = []
        for place, name in enumerate(self._names):
            layer = place == view.variables["turn"]
            possible = view.memory.possible(name) + (
                view.memory.possible("laid") if layer else NO_CARDS
            )
            sizes.append(len(view.zones[name]) + len(view.zones["laid"]) * layer)
            chances, exact = self.chances[place], place in (self._seat, self.pile + 1)
            for card, face in enumerate(self.cards):
                taken = self.chances[self._seat][card] == 1 or self.chances[-1][card] == 1
                if not exact:
                    chances[card] = (
                        chances[card] + _TRACE if face in possible and not taken else 0.0
                    )
        for _ in range(_BALANCINGS):
            for place, chances in enumerate(self.chances):
                scale = sizes[place] / max(fsum(chances), _TRACE)
                self.chances[place] = [chance * scale for chance in chances]
            for card in range(len(self.cards)):
                self._share_out(card)


def turns_after(rank: int, in_play: tuple[int, ...], players: int) -> list[int]:
    """The ranks that whoever claims `rank` will have to claim on their next turns."""
    return claims.coming_up(rank, in_play, players * claims.KINGS)[players - 1 :: players]


def _latest_plays(view: View, plays: int) -> list[Event]:
    events: list[Event] = list(view.history)
    starts = [at for at, e in enumerate(events) if isinstance(e, Moved) and e.target == "laid"]
    return events[starts[-plays:][0] :] if starts else []
