"""Deals that fit a seat's memory, drawn more often the better they explain the others' moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64

from ...engine.cards import Cards
from ...engine.chance import FastChance
from ...engine.events import Gathered, Lacks, Played
from ...engine.game import AnyGame
from ...engine.sampler import Sampler
from ...engine.view import View
from ...engine.zones import zone_id
from .card_bits import JOKER_BITS, LOW_JOKER, each, together
from .instinct import Instinct, instinct_for
from .model import EXCHANGING, QuickTricks

Model: TypeAlias = Callable[[Any, int, Instinct], QuickTricks]

# People are not the instinct. Their moves are taken to stray this much further from it,
_TRUST: Final = 0.45
# and this often to have nothing to do with it.
_SLIP: Final = 0.02
_MOVES_TO_STIR: Final = 12  # What a step costs before any move is explained, as so many moves.
_STEPS_A_DRAW: Final = 3
_STEPS_TO_SETTLE: Final = 10
# Stirring grows after a deal is kept, and shrinks after one is not, so about a third are kept.
_BOLDER: Final = 1.3
_MEEKER: Final = 0.87


@final
class Imagination:
    """Makes models of a seat's position, in which the others hold only what they surely do."""

    def __init__(self, view: View, model: Model) -> None:
        self.view: Final = view
        self.seat: Final[int] = view.seat or 0
        self._model: Final = model
        self._instinct: Final = instinct_for(view.game)
        self._table: Final[AnyGame] = view.table_without_cards()
        for zone in self._table.zones:
            zone.cards = view.memory.certain(zone.name)
            zone.order = [card for card in view.zones[zone.name] if card is not None]
        self.known: Final = self.blank()
        self.seen: Final[list[Played]] = []  # In this hand.
        self.saw_the_deal = False
        for event in view.history:
            if isinstance(event, Played):
                self.seen.append(event)
            elif isinstance(event, Gathered):
                self.seen.clear()
                self.saw_the_deal = True
            elif isinstance(event, Lacks):
                self._note_void(event)

    def blank(self) -> QuickTricks:
        return self._model(self._table, self.seat, self._instinct)

    def _note_void(self, event: Lacks) -> None:
        if len(event.cards) > 1:
            player = self.known.players[int(event.zone.partition(":")[2])]
            player.lacks |= self.known.bits(event.cards)


@final
class TrickWorlds:
    """A Metropolis chain: it stirs the hidden cards, and keeps the result by how well it fits."""

    def __init__(self, imagination: Imagination, luck: FastChance) -> None:
        self._luck: Final = luck
        self._seat: Final[i64] = imagination.seat
        self._known: Final = imagination.known
        self._world: Final = imagination.blank()
        self._replay: Final = imagination.blank()
        self.moves_made: i64 = 0

        # Each hidden card has a place. A place belongs to a seat, to the discard, or to neither.
        self._faces: Final[list[int]] = []
        self._owners: Final[list[int]] = []
        self._allowed: Final[list[int]] = []
        self._deal(imagination.view)
        self._cards = list(range(len(self._faces)))
        self._stirs = float(len(self._faces))

        self._movers: Final[list[int]] = []
        self._options: Final[list[int]] = []
        self._played: Final = [0] * imagination.view.players
        self._informed: Final = imagination.saw_the_deal and self._recall(imagination.seen)
        self._fit = 0.0
        for _ in range(_STEPS_TO_SETTLE):
            self._step()

    def _deal(self, view: View) -> None:
        table, known = view.table_without_cards(), self._known
        Sampler(view.memory).deal(table, self._luck)
        owners = {"discard": view.players}
        for seat in range(view.players):
            owners[zone_id("hand", seat)] = owners[zone_id("passed", seat)] = seat
        for zone in table.zones:
            hidden: Cards = zone.cards - view.memory.certain(zone.name)
            allowed = known.bits(view.memory.possible(zone.name))
            for card in each(known.bits(hidden)):
                self._faces.append(LOW_JOKER if card & JOKER_BITS else card)
                self._owners.append(owners.get(zone.name, -1))
                self._allowed.append(allowed)

    def _recall(self, seen: list[Played]) -> bool:
        """Note the moves to explain. Cards that are passed all at once explain nothing yet."""
        for event in seen:
            verb, option = event.move.verb, self._known.option_of(event.move)
            if verb == "play":
                self._played[event.seat] = together(self._played[event.seat], option)
            if verb == "discard" or (option and event.move.size <= 1):
                self._movers.append(event.seat)
                self._options.append(option)
        return len(self._movers) > 0

    def draw(self) -> QuickTricks:
        """Look at it, or copy it, but do not play on it."""
        for _ in range(_STEPS_A_DRAW if self._informed else 1):
            self._step()
        self._lay_out(self._cards, self._world)
        return self._world

    def _step(self) -> None:
        cards, luck, places = self._cards.copy(), self._luck, len(self._cards)
        for _ in range(1 + luck.below(int(2 * self._stirs)) if places else 0):
            one, other = luck.below(places), luck.below(places)
            # Swaps alone cannot go round three hands with voids.
            third = other if luck.below(4) else luck.below(places)
            if third == other:
                if self._fits(cards[one], other) and self._fits(cards[other], one):
                    cards[one], cards[other] = cards[other], cards[one]
            elif one not in (other, third) and self._can_rotate(cards, one, other, third):
                cards[other], cards[third], cards[one] = cards[one], cards[other], cards[third]
        self.moves_made += _MOVES_TO_STIR
        bar = luck.fraction() * self._fit
        fit = self._explain(cards, bar) if self._informed else 1.0
        if fit > bar:
            self._cards, self._fit = cards, fit
            self._stirs = min(self._stirs * _BOLDER, float(places))
        else:
            self._stirs = max(self._stirs * _MEEKER, 2.0)

    def _fits(self, card: int, place: int) -> bool:
        face: i64 = self._faces[card]
        allowed: i64 = self._allowed[place]
        return face & allowed != 0

    def _can_rotate(self, cards: list[int], one: int, other: int, third: int) -> bool:
        fits = self._fits(cards[one], other) and self._fits(cards[other], third)
        return fits and self._fits(cards[third], one)

    def _lay_out(self, cards: list[int], model: QuickTricks) -> None:
        model.copy(self._known)
        for place, owner in enumerate(self._owners):
            if owner == model.seats:
                model.dealer.put_aside = self._faces[cards[place]]
            elif owner >= 0:
                player = model.players[owner]
                player.hand = together(player.hand, self._faces[cards[place]])

    def _explain(self, cards: list[int], bar: float) -> float:
        """The chance of the others' moves, had they held `cards`. It stops once under `bar`."""
        replay = self._replay
        self._lay_out(cards, replay)
        replay.rewind(self._played)
        fit = replay.exchange_fit(_TRUST)
        for turn, seat in enumerate(self._movers):
            if fit <= bar or seat != replay.mover.seat:
                break
            option: i64 = self._options[turn]
            if replay.stage == EXCHANGING:
                option = replay.mover.put_aside
            if seat != self._seat:
                fit *= _SLIP + (1 - _SLIP) * replay.chance_of(option, _TRUST)
            replay.act(option)
            self.moves_made += 1
        return fit
