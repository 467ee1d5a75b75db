"""Keeps Regicide's enemy. A card is two taps, its rank and its suit, and the rank stays down."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import DECK, NO_CARDS, SUITS, Card, Cards, Suit
from ...engine.text import Text
from ...forms import Aid, Key, Keys
from ...forms.aid import Picture, Shown
from ...layout import Badge, Counter, Icon, Meter, Style
from . import refusals
from .combat import Blow, every_play, full_health, value
from .layout import with_powers
from .rules import COURTS, JESTERS_FOR
from .scoring import ENEMIES

ENEMY, RANK, SUIT = "enemy", "rank", "suit"
ATTACK, CLEAR, JESTER, DEFEAT = "attack", "clear", "jester", "defeat"

_RANK_ROWS = ("A234567", "89TJQK")
_CASTLE = [DECK.among(Cards.ranked(rank)) for rank in COURTS.values()]


class Siege:
    """The fight so far. The aid sees no hands, so the table says when it has lost."""

    def __init__(self, players: int, taps: Sequence[str]) -> None:
        self.has_jesters = players > 1 and JESTERS_FOR[players] > 0  # Alone, one lifts nothing.
        self.fallen = self.picked = NO_CARDS
        self.enemy: Card | None = None
        self.immune: Suit | None = None
        self.health = 0
        self.plays: list[Cards] = []  # Against this enemy.
        self.rank = ""
        self.lost = False
        self.status = Text("regicide.sheet.pick")
        self.news: Text | None = None
        for tap in taps:
            if not self.over:
                self._take(tap)

    @property
    def over(self) -> bool:
        return self.lost or len(self.fallen) == ENEMIES

    @property
    def shield(self) -> int:
        """Once a jester lifts the immunity, the spades already played count."""
        return sum(Blow(cards, self.immune).shields for cards in self.plays)

    @property
    def threat(self) -> int:
        return max(0, value(self.enemy) - self.shield) if self.enemy else 0

    def _next_enemies(self) -> Cards:
        return next((floor - self.fallen for floor in _CASTLE if floor - self.fallen), NO_CARDS)

    def _is_a_play(self) -> bool:
        return self.picked in every_play(self.picked)

    # Taps.

    def _take(self, tap: str) -> None:
        word, _, name = tap.partition(".")
        if word == DEFEAT:
            self.lost = True
        elif self.enemy is None:
            card = Card.named(name)
            if word == ENEMY and card is not None and card in self._next_enemies():
                self._meet(card)
        elif word == RANK and Card.named(f"{name}s"):
            self.rank = name
        elif word == SUIT and (card := Card.named(self.rank + name)) and card in DECK:
            picked = self.picked
            self.picked = picked.without(card) if card in picked else picked | card.alone
        elif word == CLEAR:
            self.picked, self.rank = NO_CARDS, ""
        elif word == JESTER and self.has_jesters:
            self.immune, self.status, self.news = None, Text("regicide.sheet.lifted"), None
            self.picked, self.rank = NO_CARDS, ""
        elif word == ATTACK and self._is_a_play():
            self._attack(self.enemy)

    def _meet(self, enemy: Card) -> None:
        self.enemy, self.health, self.immune = enemy, full_health(enemy), enemy.suit
        self.status = Text("regicide.sheet.pick")

    def _attack(self, enemy: Card) -> None:
        self.news = self._effect()
        self.health -= Blow(self.picked, self.immune).damage
        self.plays.append(self.picked)
        self.picked, self.rank = NO_CARDS, ""
        if self.health > 0:
            key = "regicide.sheet.suffer" if self.threat else "regicide.sheet.shielded"
            self.status = Text(key, n=self.threat)
            return
        fate = Text(
            "regicide.news.beaten" if self.health else "regicide.news.recruited", card=enemy
        )
        self.news = with_powers(fate, Blow(self.plays[-1], self.immune))
        self.enemy, self.fallen, self.plays = None, self.fallen | enemy.alone, []
        if len(waiting := self._next_enemies()) == 1:
            self._meet(waiting.lowest())

    def _effect(self) -> Text:
        blow = Blow(self.picked, self.immune)
        return with_powers(Text("regicide.effect.damage", n=blow.damage), blow)

    # What is shown.

    def aid(self) -> Aid:
        beaten = len(self.fallen)
        if self.over:
            result = Text("regicide.result.lost" if self.lost else "regicide.result.won", n=beaten)
            return Aid(result, answers={("beaten", None): beaten})
        number = Text("regicide.subtitle", n=beaten + 1)
        line = Badge(self.news or number, light=self.news is not None)
        if self.enemy is None:
            keys = [Key(f"{ENEMY}.{card.name}", _sign(card)) for card in self._next_enemies()]
            rows = [Keys(keys), Keys([Key(DEFEAT, Text("regicide.sheet.give_up"))])]
            return Aid(Text("regicide.sheet.which"), [Picture(None), line], rows)
        return Aid(self._status(), [*self._figures(self.enemy), line], self._keys())

    def _status(self) -> Text:
        if not self.picked:
            return self.status
        effect = self._effect() if self._is_a_play() else refusals.of_play(self.picked)
        return Text("regicide.sheet.picked", cards=self.picked, effect=effect)

    def _figures(self, enemy: Card) -> list[Shown]:
        most, immune = full_health(enemy), self.immune
        note = Text("regicide.immune", suit=immune) if immune else Text("regicide.not_immune")
        return [
            Picture(enemy),
            Meter(Text("regicide.health", n=self.health, most=most), note, self.health / most),
            Counter(Text("regicide.attack"), Text("pile.number", n=self.threat), Icon.SWORD),
            Counter(Text("regicide.shield"), Text("pile.number", n=self.shield), Icon.SHIELD),
        ]

    def _keys(self) -> list[Keys]:
        low, high = (
            [
                Key(f"{RANK}.{rank}", _sign(rank.replace("T", "10")), pressed=rank == self.rank)
                for rank in row
            ]
            for row in _RANK_ROWS
        )
        suits = []
        for suit in SUITS:
            card = Card.named(self.rank + suit.letter)
            key = Key(f"{SUIT}.{suit.letter}", _sign(suit), enabled=card is not None)
            key.pressed = card is not None and card in self.picked
            suits.append(key)
        attack = Text("regicide.sheet.attack")
        deeds = [
            Key(DEFEAT, Text("regicide.sheet.give_up")),
            *([Key(JESTER, Text("regicide.action.jester"))] if self.has_jesters else []),
            Key(CLEAR, Text("regicide.sheet.clear"), enabled=bool(self.rank)),
            Key(ATTACK, attack, style=Style.PRIMARY, enabled=self._is_a_play()),
        ]
        return [Keys(low), Keys(high), Keys(suits), Keys(deeds)]


def _sign(sign: Card | Suit | str) -> Text:
    return Text("regicide.sheet.sign", sign=sign)
