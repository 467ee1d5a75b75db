"""What rivals' play suggests about their hidden cards. Unlike memory, it may be wrong."""

from __future__ import annotations

from typing import Final, final

from ..engine.cards import FACES, NO_CARDS, Cards
from ..engine.chance import FastChance
from ..engine.events import Event, Moved
from ..engine.table import Table
from ..engine.view import View
from ..engine.zones import EVERYONE, Seat, zone_id

_LEAST_ODDS: Final = 0.002  # People bluff, and make mistakes.
_SWAPS_FOR_A_CARD: Final = 6
_FACE_COUNT: Final = len(FACES)


@final
class _Unknown:
    """A hidden card, and the odds that it is each face."""

    def __init__(self, odds: list[float]) -> None:
        self.odds: Final = odds
        self.card = FACES[0]


@final
class Hunches:
    """Have it `follow` a view's history, `doubt` cards on the way, and then `arrange` worlds.

    A doubt is about the cards that were held at the time, and not those that were drawn later.
    """

    def __init__(self, view: View, luck: FastChance) -> None:
        self._view: Final = view
        self._luck: Final = luck
        self._seats: Final = {zone_id("hand", seat): seat for seat in range(view.players)}
        self._held: Final[list[list[_Unknown]]] = [[] for _ in range(view.players)]
        self._known: Final = [NO_CARDS] * view.players
        self.shown: Final = [NO_CARDS] * view.players  # What the whole table saw each seat take.
        self._lying: Final[list[tuple[int, int]]] = []  # The zone and position of each other one.
        self._hand_zones: Final[list[int]] = []
        self._unknowns: Final[list[_Unknown]] = []  # Those in hands, and then those `_lying`.

    def follow(self, event: Event) -> None:
        if not isinstance(event, Moved):
            return
        if event.source in self._seats:
            self._give_up(self._seats[event.source], event)
        if event.target in self._seats:
            seat = self._seats[event.target]
            self._known[seat] = self._known[seat] + event.cards
            if event.audience == EVERYONE:
                self.shown[seat] = self.shown[seat] + event.cards
            for _ in range(event.count - len(event.cards)):
                self._held[seat].append(_Unknown([1.0] * _FACE_COUNT))

    def _give_up(self, seat: Seat, event: Moved) -> None:
        held = self._held[seat]
        for card in (event.cards - self._known[seat]).listed()[: len(held)]:
            chances = [unknown.odds[card.index] / sum(unknown.odds) for unknown in held]
            del held[chances.index(max(chances))]
        if not event.cards:
            del held[: event.count]
        self._known[seat] = self._known[seat] - event.cards
        self.shown[seat] = self.shown[seat] - event.cards

    def doubt(self, seat: Seat, cards: Cards, odds: float, latest: int = 0) -> None:
        """Make a seat's hidden cards, or only its `latest` ones, less likely to be `cards`."""
        faces = [card.index for card in cards.distinct().listed()]
        for unknown in self._held[seat][-latest:]:
            for face in faces:
                unknown.odds[face] = max(_LEAST_ODDS, unknown.odds[face] * odds)

    def arrange(self, world: Table) -> None:
        """Swap a world's hidden cards about, so that each deal is as likely as it seems."""
        if not self._hand_zones:
            self._survey(world)
        for seat, held in enumerate(self._held):
            hidden = world.zones[self._hand_zones[seat]].cards - self._known[seat]
            for index, card in enumerate(hidden.listed()):
                held[index].card = card
        in_hands = len(self._unknowns) - len(self._lying)
        for index, (zone, at) in enumerate(self._lying):
            self._unknowns[in_hands + index].card = world.zones[zone].order[at]
        self._swap_about(in_hands)
        for seat, held in enumerate(self._held):
            hidden = Cards.collect([unknown.card for unknown in held])
            world.zones[self._hand_zones[seat]].cards = self._known[seat] + hidden
        for index, (zone, at) in enumerate(self._lying):
            world.zones[zone].order[at] = self._unknowns[in_hands + index].card
        for pile in world.zones:
            if pile.face_down:
                pile.cards = Cards.collect(pile.order)

    def _swap_about(self, in_hands: int) -> None:
        """Metropolis's method."""
        for _ in range(_SWAPS_FOR_A_CARD):
            for index in range(in_hands):
                one = self._unknowns[index]
                other = self._unknowns[self._luck.below(len(self._unknowns))]
                mine, theirs = one.card.index, other.card.index
                now = one.odds[mine] * other.odds[theirs]
                swapped = one.odds[theirs] * other.odds[mine]
                if swapped >= now or self._luck.fraction() * now < swapped:
                    one.card, other.card = other.card, one.card

    def _survey(self, world: Table) -> None:
        """List the hidden cards. Memory has the last word, since old history is trimmed."""
        memory = self._view.memory
        for number, zone in enumerate(world.zones):
            if zone.name in self._seats:
                seat = self._seats[zone.name]
                self._hand_zones.append(number)
                self._known[seat] = memory.certain(zone.name)
                allowed = _odds_of(memory.possible(zone.name))
                hidden = len(zone) - len(self._known[seat])
                suspected = [
                    _Unknown([odds * allowed[face] for face, odds in enumerate(unknown.odds)])
                    for unknown in self._held[seat][:hidden]
                ]
                others = [_Unknown(allowed) for _ in range(hidden - len(suspected))]
                self._held[seat] = suspected + others
                self._unknowns.extend(self._held[seat])
        for number, zone in enumerate(world.zones):
            for at, card in enumerate(memory.known(zone.name) if zone.face_down else []):
                if card is None:
                    self._lying.append((number, at))
                    self._unknowns.append(_Unknown(_odds_of(memory.possible(zone.name, at))))


def _odds_of(possible: Cards) -> list[float]:
    odds = [0.0] * _FACE_COUNT
    for card in possible.listed():
        odds[card.index] = 1.0
    return odds
