"""What one seat remembers, folded from the events that it saw. It never sees the table."""

from __future__ import annotations

from typing import Any, Final, final

from .cards import Card, Cards
from .events import Event, Gathered, Lacks, Moved, Shown, Shuffled
from .table import Table
from .zones import ANYWHERE


@final
class Tokens:
    """A bit for each card of a deck. Among copies, which has which bit is only a label."""

    def __init__(self, deck: Cards) -> None:
        self.cards: Final = deck.listed()
        self.everything: Final[int] = (1 << len(self.cards)) - 1
        self.of_face: Final[dict[Card, int]] = {}
        for index, card in enumerate(self.cards):
            self.of_face[card] = self.of_face.get(card, 0) | 1 << index

    def faces(self, tokens: int) -> Cards:
        cards = []
        while tokens:
            cards.append(self.cards[(tokens ^ (tokens - 1)).bit_length() - 1])
            tokens &= tokens - 1
        return Cards.collect(cards)


@final
class Recollection:
    """The tokens that may lie in a zone: one set for each position, or one for all of it."""

    def __init__(self, ordered: bool, count: int, places: list[int]) -> None:
        self.ordered: Final = ordered
        self.count = count
        self.places = places
        self._packed = ""
        self._packed_from: list[int] | None = None

    @staticmethod
    def blank(ordered: bool, count: int, tokens: Tokens) -> Recollection:
        """Of `count` cards that may be any."""
        anything = tokens.everything if count else 0
        return Recollection(ordered, count, [anything] * (count if ordered else 1))

    def packed(self) -> str:
        """A host packs every memory at every step, and few of their zones have changed."""
        if self._packed_from != self.places:
            self._packed_from = self.places.copy()
            self._packed = " ".join([f"{place:x}" for place in self.places])
        return self._packed

    def union(self) -> int:
        tokens = 0
        for place in self.places:
            tokens |= place
        return tokens


@final
class Memory:
    """Where each card may be. A card whose place is known is possible nowhere else."""

    def __init__(self, tokens: Tokens, zones: dict[str, Recollection]) -> None:
        self.tokens: Final = tokens
        self.zones: Final = zones

    @staticmethod
    def of_sizes(table: Table) -> Memory:
        """The memory of someone who knows only how many cards each zone holds."""
        tokens = Tokens(table.deck)
        zones = {z.name: Recollection.blank(z.ordered, len(z), tokens) for z in table.zones}
        return Memory(tokens, zones)

    def blank(self, counts: dict[str, int]) -> Memory:
        """The memory of someone who sits down at this table when its zones hold so many cards."""
        zones = {
            name: Recollection.blank(zone.ordered, counts[name], self.tokens)
            for name, zone in self.zones.items()
        }
        return Memory(self.tokens, zones)

    def copy(self) -> Memory:
        zones = {
            name: Recollection(zone.ordered, zone.count, zone.places.copy())
            for name, zone in self.zones.items()
        }
        return Memory(self.tokens, zones)

    # Recalling.

    def possible(self, zone: str, at: int = ANYWHERE) -> Cards:
        """The cards that may be in a zone, or at one position of it."""
        recalled = self.zones[zone]
        return self.tokens.faces(recalled.union() if at == ANYWHERE else recalled.places[at])

    def certain(self, zone: str) -> Cards:
        """The cards that can be nowhere but in a zone."""
        elsewhere = 0
        for name, recalled in self.zones.items():
            if name != zone:
                elsewhere |= recalled.union()
        return self.tokens.faces(self.zones[zone].union() & ~elsewhere)

    def known(self, zone: str) -> list[Card | None]:
        """An ordered zone from the bottom up, with `None` for each card that is not known."""
        known: list[Card | None] = []
        for place in self.zones[zone].places:
            card = self.tokens.cards[place.bit_length() - 1]
            known.append(None if place & ~self.tokens.of_face[card] else card)
        return known

    # Learning.

    def learn(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._follow(event)
        elif isinstance(event, Shown) and event.cards:
            self.see(event.cards, event.zone, event.at)
        elif isinstance(event, Lacks):
            allowed = self.tokens.everything
            for card in event.cards:
                allowed &= ~self.tokens.of_face.get(card, 0)
            zone = self.zones[event.zone]
            zone.places = [place & allowed for place in zone.places]
        elif isinstance(event, Shuffled):
            zone = self.zones[event.zone]
            zone.places = [zone.union()] * zone.count
        elif isinstance(event, Gathered):
            for zone in self.zones.values():
                zone.count, zone.places = 0, [] if zone.ordered else [0]
            stock = self.zones["stock"]
            stock.count = len(self.tokens.cards)
            stock.places = [self.tokens.everything] * stock.count

    def see(self, cards: Cards, zone: str, at: int) -> None:
        """Learn the card at a position, or all the cards of a zone that has no order."""
        places, index = self.zones[zone].places, max(at, 0)
        places[index] = self._identify(cards, places[index])

    def look_at(self, in_sight: dict[str, tuple[Card | None, ...]]) -> None:
        """Learn what a view shows of each zone."""
        for name, cards in in_sight.items():
            if self.zones[name].ordered:
                for at, card in enumerate(cards):
                    if card is not None:
                        self.see(card.alone, name, at)
            elif cards and None not in cards:
                self.see(Cards.collect([c for c in cards if c is not None]), name, ANYWHERE)

    def _follow(self, event: Moved) -> None:
        source, target = self.zones[event.source], self.zones[event.target]
        source.count -= event.count
        tokens = 0
        if source.ordered:
            for _ in range(event.count):
                tokens |= source.places.pop(event.at)
        else:
            tokens = source.places[0]
            if not source.count:
                source.places[0] = 0
        if event.cards:
            tokens = self._identify(event.cards, tokens)
        target.count += event.count
        if target.ordered:
            target.places.insert(event.to, tokens)
        else:
            target.places[0] |= tokens

    def _identify(self, cards: Cards, pool: int) -> int:
        """The tokens in `pool` that were seen to be `cards`. They stop being possible anywhere."""
        found = 0
        for card in cards:
            copies = pool & self.tokens.of_face[card] & ~found
            token = self._most_confined(copies)
            found |= token
            # The card seen may really have been another copy, which then takes this one's places.
            others = copies ^ token
            for zone in self.zones.values():
                for index, place in enumerate(zone.places):
                    if place & token:
                        zone.places[index] = (place ^ token) | others
        return found

    def _most_confined(self, copies: int) -> int:
        best, fewest = copies, -1
        if copies & (copies - 1):
            while copies:
                token = copies & -copies
                copies ^= token
                places = 0
                for zone in self.zones.values():
                    places += len([place for place in zone.places if place & token])
                if fewest < 0 or places < fewest:
                    best, fewest = token, places
        return best

    # Saving.

    def pack(self) -> dict[str, str]:
        """Each zone's sets in hexadecimal. Bit n is card n of the deck, in the order of `Cards`."""
        return {name: zone.packed() for name, zone in self.zones.items() if zone.count}

    @staticmethod
    def unpack(data: dict[str, str], table: Table) -> Memory:
        memory = Memory.of_sizes(table)
        for name, zone in memory.zones.items():
            if zone.count:
                places = [int(place, 16) & memory.tokens.everything for place in data[name].split()]
                if len(places) != len(zone.places) or not all(places):
                    raise ValueError(f"the memory of {name} does not fit its cards")
                zone.places = places
        return memory

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Memory) and self.pack() == other.pack()

    def __reduce__(self) -> tuple[object, ...]:
        zones = {name: (z.ordered, z.count, z.places) for name, z in self.zones.items()}
        return _memory, (Cards.collect(self.tokens.cards), zones)


def _memory(deck: Cards, zones: dict[str, Any]) -> Memory:
    return Memory(Tokens(deck), {name: Recollection(*zone) for name, zone in zones.items()})
