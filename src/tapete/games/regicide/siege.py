"""A fast model of Regicide for the playouts of `hard`, with a set of cards in a machine word.

Cards are numbered by value and then by suit, with the jesters last.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import JOKER, Card, Cards
from ...engine.chance import Chance
from ...mechanics.bits import count, first, only
from .combat import COMBO_LIMIT
from .rules import Phase, Regicide
from .scoring import ENEMIES

CLUBS: Final = 0x1111111111111
DIAMONDS: Final = 0x2222222222222
HEARTS: Final = 0x4444444444444
SPADES: Final = 0x8888888888888
ACES: Final = 0xF
JESTERS: Final = 0x30000000000000
_JESTER: Final = 52
_JACK: Final = 40
_TWOS: Final = 0xF0


def value_at(card: i64) -> i64:
    if card < _JACK:
        return (card >> 2) + 1
    return 10 + 5 * ((card - _JACK) >> 2) if card < _JESTER else 0


def total_of(cards: i64) -> i64:
    total: i64 = 0
    while cards:
        total += value_at(first(cards))
        cards &= cards - 1
    return total


def plays_of(hand: i64) -> list[int]:
    """Every legal play but a jester."""
    plays: list[int] = []
    rest = hand & ~JESTERS
    while rest:
        card = rest & -rest
        rest ^= card
        plays.append(card)
        partners = rest if card & ACES else 0
        while partners:
            plays.append(card | partners & -partners)
            partners &= partners - 1
    value: i64 = 2
    while 2 * value <= COMBO_LIMIT:
        alike = hand & _TWOS << 4 * (value - 2)
        combo = alike
        while combo:
            if combo & (combo - 1) and count(combo) * value <= COMBO_LIMIT:
                plays.append(combo)
            combo = (combo - 1) & alike
        value += 1
    return plays


def bits_of(cards: Cards) -> i64:
    bits: i64 = 0
    for card in cards.listed():
        bit = only(_index(card))
        bits |= bit << 1 if bits & bit else bit
    return bits


def cards_among(hand: Cards, bits: i64) -> Cards:
    return Cards.collect([card for card in hand.distinct() if bits & only(_index(card))])


def _index(card: Card) -> int:
    return _JESTER if card is JOKER else 4 * (card.number - 1) + card.suit.index


@final
class Siege:
    """Its methods are the rules' own steps. It knows every card, so it is given only worlds."""

    def __init__(self, game: Regicide) -> None:
        self.players: Final[i64] = game.players
        self.hand_size: Final[i64] = game.hand_size
        self.strict: Final = game.options.strict_empty_tavern
        self.luck: Final[Chance] = game.chance
        self.hands: Final[list[int]] = [bits_of(hand.cards) for hand in game.hands]
        self.tavern: Final = [_index(card) for card in game.stock.order]  # From the bottom up.
        self.castle: Final = [_index(card) for floor in game.castle[::-1] for card in floor.order]
        self.discards: i64 = bits_of(game.discards.cards)
        self.played: i64 = bits_of(game.played.cards)
        self.aside: i64 = len(game.aside)
        self.over = not game.in_round
        self.enemy: i64 = _index(game.enemy.top) if game.enemy.cards else 0
        self.immune: i64 = 0 if game.immune is None else CLUBS << game.immune.index
        self.beaten: i64 = game.beaten
        self.health: i64 = game.health
        self.shield: i64 = game.shield
        self.spades_played: i64 = game.spades_played
        self.yields: i64 = game.yields
        self.turn: i64 = game.turn
        self.suffering = game.phase is Phase.SUFFERING
        self.naming = game.phase is Phase.NAMING

    def hand(self) -> i64:
        return self.hands[self.turn]

    def next_seat(self) -> i64:
        return 0 if self.turn + 1 == self.players else self.turn + 1

    def threat(self) -> i64:
        return max(0, value_at(self.enemy) - self.shield)

    def may_yield(self) -> bool:
        return self.yields < self.players - 1

    def room(self) -> i64:
        """For more cards, in all the hands."""
        room = self.players * self.hand_size
        for hand in self.hands:
            room -= count(hand)
        return room

    def play(self, cards: i64) -> None:
        """No cards is a yield."""
        self.yields = 0 if cards else self.yields + 1
        self.hands[self.turn] = self.hand() & ~cards
        if cards & JESTERS:
            self.played = _joined(self.played, only(_JESTER))
            self._play_jester()
            return
        self.played |= cards
        worth, acting = total_of(cards), cards & ~self.immune
        self.shield += worth if acting & SPADES else 0
        self.spades_played += worth if cards & SPADES else 0
        if acting & HEARTS:
            self._heal(worth)
        if acting & DIAMONDS:
            self._draw_around(worth)
        if self.over:
            return
        self.health -= 2 * worth if acting & CLUBS else worth
        if self.health > 0:
            self._suffer()
        else:
            self._beat_enemy()

    def pay(self, cards: i64) -> None:
        self.hands[self.turn] = self.hand() & ~cards
        self.discards = _joined(self.discards, cards)
        self.begin_turn(self.next_seat())

    def use_jester_aside(self) -> None:
        self.aside -= 1
        self._change_hand()

    def begin_turn(self, seat: i64) -> None:
        self.turn, self.suffering, self.naming = seat, False, False
        if not (self.hand() or self.may_yield() or self.aside):
            self.over = True

    def _suffer(self) -> None:
        self.suffering = True
        if not self.threat():
            self.begin_turn(self.next_seat())
        elif not self.aside and total_of(self.hand()) < self.threat():
            self.over = True

    def _heal(self, worth: i64) -> None:
        left = count(self.discards)
        for _ in range(min(worth, left)):
            rest = self.discards
            skipped: i64 = self.luck.below(left)
            for _ in range(skipped):
                rest &= rest - 1
            self.tavern.insert(0, first(rest))
            self.discards ^= rest & -rest
            left -= 1

    def _draw_around(self, worth: i64) -> None:
        seat = self.turn
        for _ in range(min(worth, self.room())):
            if not self.tavern:
                self.over = self.strict
                return
            while count(self.hands[seat]) == self.hand_size:
                seat = (seat + 1) % self.players
            self.hands[seat] = _joined(self.hands[seat], only(self.tavern.pop()))
            seat = (seat + 1) % self.players

    def _play_jester(self) -> None:
        if self.players == 1:
            self._change_hand()
        else:
            self.immune, self.shield, self.naming = 0, self.spades_played, True

    def _change_hand(self) -> None:
        self.discards = _joined(self.discards, self.hand())
        self.hands[self.turn] = 0
        self._draw_around(self.hand_size)
        if self.suffering:
            self._suffer()
        else:
            self.begin_turn(self.turn)

    def _beat_enemy(self) -> None:
        self.beaten += 1
        if self.health == 0:
            self.tavern.append(self.enemy)
        else:
            self.discards |= only(self.enemy)
        self.discards, self.played = _joined(self.discards, self.played), 0
        if self.beaten == ENEMIES:
            self.over = True
            return
        self.enemy = self.castle.pop()
        self.health, self.immune = 2 * value_at(self.enemy), CLUBS << (self.enemy & 3)
        self.shield = self.spades_played = 0
        self.begin_turn(self.turn)


def _joined(pile: i64, cards: i64) -> i64:
    """The two jesters are alike, so they share out their two bits when they meet."""
    if not cards & JESTERS:
        return pile | cards
    jesters = only(count(pile & JESTERS) + count(cards & JESTERS)) - 1
    return (pile | cards) & ~JESTERS | jesters << _JESTER
