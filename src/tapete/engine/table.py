"""The cards on a table, and the only ways in which they move. Each way tells the log."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARDS, Card, Cards
from .chance import Chance
from .events import Announced, Event, Lacks, Moved, Shown, Shuffled
from .zones import ANYWHERE, EVERYONE, NOBODY, Seat, SeenBy, Zone, only, zone_id

TOP: Final = -1
BOTTOM: Final = 0
MOST_SEATS: Final = 10

# Made once, and shared.
_WHO: Final[list[dict[str, object]]] = [{"who": seat} for seat in range(MOST_SEATS)]
_SEATS_FROM: Final[list[list[tuple[Seat, ...]]]] = [
    [(*range(first, players), *range(first)) for first in range(players)]
    for players in range(MOST_SEATS + 1)
]


class Table:
    def __init__(self, players: int, deck: Cards) -> None:
        self.players: Final = players
        self.deck: Final = deck
        self.dealer: Seat = 0
        self.chance = Chance()
        self.log: list[Event] | None = None
        self.zones: Final[list[Zone]] = []
        self.stock: Final = self.zone("stock", SeenBy.NOBODY, ordered=True)

    # Laying out the table.

    def zone(self, name: str, seen_by: SeenBy, *, ordered: bool = False, depth: int = 0) -> Zone:
        """A shared zone. With a `depth`, only that many cards at its top stay in view."""
        audience = EVERYONE if seen_by is SeenBy.EVERYONE else NOBODY
        self.zones.append(Zone(name, audience, ordered or depth > 0, depth))
        return self.zones[-1]

    def zone_per_seat(self, name: str, seen_by: SeenBy, *, ordered: bool = False) -> list[Zone]:
        shared = EVERYONE if seen_by is SeenBy.EVERYONE else NOBODY
        for seat in range(self.players):
            audience = only(seat) if seen_by is SeenBy.OWNER else shared
            self.zones.append(Zone(zone_id(name, seat), audience, ordered, 0))
        return self.zones[-self.players :]

    def left_of(self, seat: Seat, steps: int = 1) -> Seat:
        onward = seat + steps
        return onward if 0 <= onward < self.players else onward % self.players

    def seats_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Every seat, clockwise, with `seat` first."""
        return _SEATS_FROM[self.players][seat]

    def seats_after(self, seat: Seat) -> list[Seat]:
        """Every seat, clockwise from the left of `seat`, which comes last."""
        return list(self.seats_from(self.left_of(seat)))

    # Moving cards. One that joins a face-down zone is hidden there, unless laid `face_up`.

    def deal_out(self, hands: list[Zone], each: int = 0) -> None:
        """Deal `each` cards, or else the whole stock, one at a time from the dealer's left."""
        dealt = each * self.players or len(self.stock)
        seats = self.seats_from(self.left_of(self.dealer))
        if hands[0].ordered:
            for turn in range(dealt):
                self.draw(self.stock, hands[seats[turn % self.players]])
            return
        left = top = len(self.stock.order)
        for turn, seat in enumerate(seats):
            share = Cards.every(self.players, self.stock.order, top - 1 - turn, top - dealt)
            left -= len(share)
            self._transfer(share, self.stock, left, hands[seat])
        del self.stock.order[left:], self.stock.shown[left:]

    def put(self, card: Card, source: Zone, target: Zone, *, face_up: bool = False) -> None:
        """Move a named card, to the top if `target` has an order."""
        if source.ordered:
            self.shift(source, source.order.index(card), target, face_up=face_up)
        elif target.face_down or not target.ordered:
            self._lay(card, source, ANYWHERE, target, TOP, NOBODY, face_up)
        else:  # The commonest move of all, from a hand to a face-up pile, goes the short way.
            source.cards = source.cards.without(card)
            target.cards = target.cards.with_another(card)
            if self.log is not None:
                to = len(target.order)
                moved = Moved(card.alone, 1, source.name, ANYWHERE, target.name, to, EVERYONE)
                self.log.append(moved)
            target.order.append(card)

    def draw(self, source: Zone, target: Zone, *, face_up: bool = False) -> Card:
        """Move the top card of an ordered zone."""
        return self.shift(source, len(source) - 1, target, face_up=face_up)

    def shift(
        self, source: Zone, at: int, target: Zone, to: int = TOP, *, face_up: bool = False
    ) -> Card:
        """Move the card at a position of an ordered zone, counted from 0 at the bottom."""
        card = source.order.pop(at)
        seen_by = source.shown.pop(at) if source.face_down else NOBODY
        self._lay(card, source, at, target, to, seen_by, face_up)
        return card

    def swap(self, one: Zone, at: int, other: Zone, other_at: int) -> None:
        """Exchange two cards of different ordered zones."""
        self.shift(one, at, other, other_at)
        self.shift(other, other_at + 1, one, at)

    def give(self, cards: Cards, source: Zone, target: Zone) -> None:
        """Move named cards."""
        if source.ordered or target.ordered:
            for card in cards:
                self.put(card, source, target)
        elif cards:
            self._transfer(cards, source, ANYWHERE, target)

    def sweep(self, source: Zone, target: Zone) -> None:
        """Empty a zone into another. Between ordered zones, the cards keep their order."""
        if source.face_down or (source.ordered and target.ordered):
            while source.cards:
                self.shift(source, BOTTOM, target)
        elif not source.ordered:
            self.give(source.cards, source, target)
        elif source.cards:
            self._transfer(source.cards, source, BOTTOM, target)
            source.order.clear()

    def shuffle(self, zone: Zone) -> None:
        """Shuffle a face-down zone."""
        self.hide(zone)
        self.chance.shuffle(zone.order)
        if self.log is not None:
            self.log.append(Shuffled(zone.name))

    def bury(self, source: Zone, target: Zone) -> None:
        """Slip the top card of an ordered zone into a face-down one, at a place nobody knows."""
        self.draw(source, target)
        target.order.insert(self.chance.below(len(target)), target.order.pop())
        if self.log is not None:
            self.log.append(Shuffled(target.name))

    def sort_out(self, cards: Cards, target: Zone) -> None:
        """Before dealing, move cards that everyone knows of to an empty face-down zone.

        They keep the order that they had in the stock, which nobody learns.
        """
        wanted = [card for card in self.stock.order if card in cards]
        for card in Cards.collect(wanted):
            self.stock.order.remove(card)
            self.stock.shown.pop()
            self._lay(card, self.stock, len(self.stock.order), target, TOP, EVERYONE, False)
        target.order = wanted
        if self.log is not None:
            self.log.append(Shuffled(target.name))

    def recycle(self, discards: Zone) -> None:
        """Shuffle all but the top discard into the stock."""
        while len(discards) > 1:
            self.shift(discards, BOTTOM, self.stock)
        self.shuffle(self.stock)

    def _lay(
        self, card: Card, source: Zone, at: int, target: Zone, to: int, seen_by: int, face_up: bool
    ) -> None:
        shown = EVERYONE if face_up else NOBODY
        if not target.ordered:
            to = ANYWHERE
        elif to == TOP:
            to = len(target.order)
            target.order.append(card)
        else:
            target.order.insert(to, card)
        if target.face_down:
            target.shown.insert(to, shown)
        source.cards = source.cards.without(card)
        target.cards = target.cards.with_another(card)
        if self.log is not None:
            audience = source.audience | target.audience | seen_by | shown
            self.log.append(Moved(card.alone, 1, source.name, at, target.name, to, audience))

    def _transfer(self, cards: Cards, source: Zone, at: int, target: Zone) -> None:
        """Move cards, all at once, to a zone that has no order."""
        # mypyc would compile `-=` and `+=` to slow, generic calls.
        source.cards = NO_CARDS if cards is source.cards else source.cards - cards
        target.cards = target.cards + cards
        if self.log is not None:
            audience, count = source.audience | target.audience, len(cards)
            self.log.append(Moved(cards, count, source.name, at, target.name, ANYWHERE, audience))

    # Showing and telling.

    @property
    def watched(self) -> bool:
        """False in rollouts, where no events are kept."""
        return self.log is not None

    def show(self, zone: Zone, at: int, *, to: Seat | None = None) -> None:
        """Show a card of a face-down zone to one seat, or to everyone, until it is hidden."""
        audience = EVERYONE if to is None else only(to)
        zone.shown[at] |= audience
        if self.log is not None:
            self.log.append(Shown(zone.order[at].alone, zone.name, at, audience))

    def hide(self, zone: Zone) -> None:
        """Turn every card of a face-down zone down again. Those who saw them still remember."""
        zone.shown = [NOBODY] * len(zone.order)

    def show_lack(self, zone: Zone, cards: Cards) -> None:
        """Record that everyone can deduce that `zone` holds none of `cards`."""
        if self.log is not None and cards:
            self.log.append(Lacks(zone.name, cards))

    def announce(self, key: str, **facts: object) -> None:
        """Tell the whole table something, as the `Text` of that key and those facts."""
        if self.log is not None:
            self.log.append(Announced(key, facts))

    def announce_of(self, who: Seat, key: str) -> None:
        """`announce(key, who=who)`, for rules that a search runs millions of times."""
        if self.log is not None:
            self.log.append(Announced(key, _WHO[who]))
