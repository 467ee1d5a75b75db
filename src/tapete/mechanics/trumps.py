"""Which suit a card belongs to, and which cards beat it, once trumps are known."""

from __future__ import annotations

from typing import Final, final

from ..engine.cards import DECK, FACES, JOKER, NO_CARDS, NO_SUIT, SUITS, Card, Cards, Rank, Suit
from ..engine.text import Text
from .tricks import ANY_CARD, Obligation, must_play


@final
class Ranking:
    """Aces are high, `promoted` cards are the best trumps, and the first joker beats them all.

    >>> euchre = with_bowers(Suit.parse("h"))
    >>> euchre.suit_of(Card.parse("Jd"))
    hearts
    >>> euchre.winning_position([Card.parse("Ah"), Card.parse("Jd"), Card.parse("Kh")])
    1
    """

    def __init__(self, trumps: Suit, promoted: list[Card]) -> None:
        self.trumps: Final = trumps
        self._promoted: Final = Cards.collect(promoted)
        self._suits: Final[list[Cards]] = []
        self._follow: Final = [ANY_CARD] * len(FACES)  # By the card led.
        self._above: Final = [NO_CARDS] * len(FACES)
        for suit in SUITS:
            ordinary = (DECK.of(suit) - self._promoted).listed()[::-1]
            so_far = NO_CARDS
            for card in promoted + ordinary if suit is trumps else ordinary:
                self._above[card.index] = so_far
                so_far = so_far | card.alone
            self._suits.append(so_far)
            duty = must_play(so_far, Text("refusal.follow_suit", suit=suit))
            for card in so_far:
                self._follow[card.index] = duty
        self._suits.append(NO_CARDS)  # Of `NO_SUIT`.
        self.trump_cards: Final[Cards] = self._suits[trumps.index]
        self._beating: Final[list[Cards]] = [self._cards_beating(card) for card in FACES]

    def suit_of(self, card: Card) -> Suit:
        return self.trumps if self._promoted.has(card) else card.suit

    def cards_of(self, suit: Suit) -> Cards:
        return self._suits[suit.index]

    def above(self, card: Card) -> Cards:
        """The higher cards of its own suit."""
        return self._above[card.index]

    def height(self, card: Card) -> int:
        """Its place in its suit. The top card of every suit has the same, and a joker more."""
        return int(Rank.JOKER) if card is JOKER else int(Rank.ACE) - len(self.above(card))

    def beating(self, best: Card) -> Cards:
        """The cards that would take a trick from `best`."""
        return self._beating[best.index]

    def _cards_beating(self, best: Card) -> Cards:
        if best is JOKER:
            return NO_CARDS
        higher = self.above(best) | JOKER.alone
        return higher if best in self.trump_cards else higher | self.trump_cards

    def suit_led(self, trick: list[Card]) -> Suit:
        """That of the first card that has one. Until then, `NO_SUIT`."""
        for card in trick:
            if card is not JOKER:
                return self.suit_of(card)
        return NO_SUIT

    def duty_to_follow(self, trick: list[Card]) -> Obligation:
        for card in trick:
            if card is not JOKER:
                return self._follow[card.index]
        return ANY_CARD

    def winning_position(self, trick: list[Card]) -> int:
        """Where the card that is taking a trick lies. The lead is 0."""
        winning = 0
        for position in range(1, len(trick)):
            if self.beating(trick[winning]).has(trick[position]):
                winning = position
        return winning


def with_trumps(suit: Suit) -> Ranking:
    """The usual order. With `NO_SUIT` there are no trumps."""
    return _USUAL[suit.index]


def with_bowers(suit: Suit) -> Ranking:
    """The jack of trumps is highest, and the other jack of its colour is the second trump."""
    return _WITH_BOWERS[suit.index]


def _bowers(trumps: Suit) -> list[Card]:
    jacks = Cards.ranked(Rank.JACK)
    left = [jack for jack in jacks if jack.suit.red == trumps.red and jack.suit is not trumps]
    return [jacks.of(trumps).lowest(), left[0]]


NO_TRUMPS: Final = Ranking(NO_SUIT, [])
_USUAL: Final = [*[Ranking(suit, []) for suit in SUITS], NO_TRUMPS]
_WITH_BOWERS: Final = [*[Ranking(suit, _bowers(suit)) for suit in SUITS], NO_TRUMPS]
