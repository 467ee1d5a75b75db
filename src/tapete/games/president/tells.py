"""What the exchange and the others' plays and passes suggest about their hands."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK_WITH_JOKERS, NO_CARDS, Cards
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...search.hunches import Hunches
from .order import sets_in, strength
from .rules import GIVE, PASS, PLAY

_RANKS: Final = sets_in(DECK_WITH_JOKERS)  # Weakest first.
_ACE: Final = 11

# The odds that a player holds a card, having
_PASSED_ON_A_SINGLE: Final = 0.55  # that it beats. Aces and better are often saved.
_PASSED_ON_A_SET: Final = 0.85
_SKIPPED_IT: Final = 0.6  # to play a higher single,
_LED_ITS_RANK: Final = 0.12
_ANSWERED_WITH_ITS_RANK: Final = 0.45
_PAID_WITH_LESS: Final = 0.0
# For a card in an exchange between others, from the joker down: that the poor kept it,
_KEPT_AFTER_PAYING: Final = {1: [0.0, 0.4, 0.65, 0.9], 2: [0.0, 0.1, 0.45, 0.8]}
# and that it was the tribute. Any lower one has the last odds.
_PAID_AS_TRIBUTE: Final = [1.0, 0.6, 0.2, 0.05, 0.005]
_HIGH_CARD_GIVEN_BACK: Final = 0.05


def read(view: View, luck: FastChance) -> Hunches:
    hunches, to_beat, tribute = Hunches(view, luck), NO_CARDS, True
    seats = {zone_id("hand", seat): seat for seat in range(view.players)}
    for event in view.history:
        hunches.follow(event)
        if isinstance(event, Played):
            tribute = False
            if not event.move.uses(GIVE):
                _read_move(hunches, event.seat, event.move, to_beat)
            if event.move.uses(PLAY):
                to_beat = event.move.cards
        elif isinstance(event, Moved) and event.source == "pile":
            to_beat = NO_CARDS
        elif isinstance(event, Moved) and event.source in seats and event.target in seats:
            if tribute:
                _read_tribute(hunches, seats[event.source], seats[event.target], event)
            elif not event.cards:
                high = _between(len(_RANKS) // 2, len(_RANKS))
                hunches.doubt(seats[event.target], high, _HIGH_CARD_GIVEN_BACK, event.count)
    return hunches


def _between(first: int, stop: int) -> Cards:
    cards = NO_CARDS
    for rank in _RANKS[first:stop]:
        cards = cards | rank
    return cards


def _read_tribute(hunches: Hunches, poor: Seat, rich: Seat, paid: Moved) -> None:
    if paid.cards:
        least = min([strength(card) for card in paid.cards.listed()])
        hunches.doubt(poor, _between(least + 1, len(_RANKS)), _PAID_WITH_LESS)
        return
    kept = _KEPT_AFTER_PAYING[paid.count]
    for depth, rank in enumerate(_RANKS[::-1]):
        if depth < len(kept):
            hunches.doubt(poor, rank, kept[depth])
        odds = _PAID_AS_TRIBUTE[min(depth, len(_PAID_AS_TRIBUTE) - 1)]
        hunches.doubt(rich, rank, odds, paid.count)


def _read_move(hunches: Hunches, seat: Seat, move: Move, to_beat: Cards) -> None:
    above = strength(to_beat.lowest()) + 1 if to_beat else 0
    if move.uses(PASS):
        odds = _PASSED_ON_A_SINGLE if len(to_beat) == 1 else _PASSED_ON_A_SET
        hunches.doubt(seat, _between(above, _ACE + 1), odds)
        return
    step = strength(move.cards.lowest())
    if step < _ACE:
        rest = _RANKS[step] - move.cards
        hunches.doubt(seat, rest, _ANSWERED_WITH_ITS_RANK if to_beat else _LED_ITS_RANK)
    if move.size == 1 or not to_beat:
        hunches.doubt(seat, _between(above, step), _SKIPPED_IT)
