"""What the others' covers, pick-ups and silences suggest about their hands."""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, NO_CARDS, Card, Cards, Rank, Suit
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...search.hunches import Hunches
from .bout import cards_beating, cards_matching
from .rules import ATTACK, BEAT, DONE, TAKE

# The odds that a player who could have played such a card did not.
_PLAIN_COVER: Final = 0.1
_TRUMP_COVER: Final = 0.35
_CHEAPER_COVER: Final = 0.25
_LOW_ADDITION: Final = 0.2
_LOWER_OPENING: Final = 0.4

_LOW: Final = Cards.collect([card for card in DECK if card.rank < Rank.QUEEN])
_BELOW: Final = {
    card: Cards.collect([other for other in DECK if other.rank < card.rank]) for card in DECK
}


def read(view: View, luck: FastChance) -> Hunches:
    hunches, table = Hunches(view, luck), NO_CARDS
    trump: Suit = view.variables["trump"]
    attacks: list[Card] = []
    for event in view.history:
        hunches.follow(event)
        if isinstance(event, Moved) and event.source == "attacks":
            attacks, table = [], NO_CARDS
        elif isinstance(event, Played):
            _read_move(hunches, event, attacks, table, trump)
            table = table | event.move.cards
            if event.move.cards and not event.move.uses(BEAT):
                attacks.append(event.move.card)
    return hunches


def _read_move(
    hunches: Hunches, played: Played, attacks: list[Card], table: Cards, trump: Suit
) -> None:
    seat, move = played.seat, played.move
    if move.uses(DONE):
        hunches.doubt(seat, (cards_matching(table) & _LOW) - trump.cards, _LOW_ADDITION)
    elif move.uses(ATTACK) and not table:
        lower = DECK if move.card.suit is trump else _BELOW[move.card]
        hunches.doubt(seat, lower - trump.cards, _LOWER_OPENING)
    elif move.uses(TAKE) and len(table) == 2 * len(attacks) - 1:  # Just one was left to cover.
        covers = cards_beating(attacks[-1], trump)
        hunches.doubt(seat, covers - trump.cards, _PLAIN_COVER)
        hunches.doubt(seat, covers.of(trump), _TRUMP_COVER)
    elif move.uses(BEAT) and int(move.words[0]) <= len(attacks):
        covers = cards_beating(attacks[int(move.words[0]) - 1], trump)
        hunches.doubt(seat, covers - cards_beating(move.card, trump), _CHEAPER_COVER)
