"""How a bot sizes up a hand of tricks: by the odds of someone who counts the cards."""

from __future__ import annotations

from math import comb
from typing import Final, final

from ..engine.cards import JOKER, NO_CARDS, NO_SUIT, Card, Cards, Suit
from ..engine.chance import FastChance
from ..engine.view import View
from ..engine.zones import Seat, zone_id
from .trumps import Ranking

_SAFE_LEAD: Final = 0.5
_THRIFT: Final = 0.6  # What a later trick is worth beside this one.
_RUFF: Final = 0.35  # How often a trump that is not the best takes a trick all the same.


@final
class Holding:
    """What another seat may hold: `size` cards among `possible`, and surely those in `known`."""

    def __init__(self, size: int, possible: Cards) -> None:
        self.size: Final = size
        self.possible: Final = possible
        self.known = NO_CARDS
        self._pool: Final[int] = len(possible)
        self._hands: Final[int] = comb(self._pool, size)

    def lacks(self, cards: Cards) -> float:
        """The chance that it holds none of `cards`."""
        if self.known & cards:
            return 0.0
        return comb(self._pool - len(self.possible.among(cards)), self.size) / self._hands


@final
class Outlook:
    """A seat's position in a `TrickGame`, from its view alone."""

    def __init__(self, view: View, ranking: Ranking, partner: Seat | None = None) -> None:
        seat: Seat = view.seat or 0
        turns: tuple[Seat, ...] = view.variables["turns"]
        self.ranking: Final = ranking
        self.partner: Final = partner
        self.hand: Final = view.hand
        self.legal: list[Card] = [move.card for move in view.moves if move.size == 1]
        self.trick: Final[list[Card]] = [card for card in view.zone("trick") if card is not None]
        self.later: Final[list[Seat]] = list(turns[len(self.trick) + 1 :])
        self.holdings: Final[dict[Seat, Holding]] = {}
        for other in list(turns) or list(range(view.players)):
            zone = zone_id("hand", other)
            if other != seat:
                self.holdings[other] = Holding(len(view.zones[zone]), view.memory.possible(zone))
        self.rivals: Final[list[Holding]] = [
            holding for other, holding in self.holdings.items() if other != partner
        ]
        self.ahead: Seat | None = None
        self.best: Card | None = None
        if self.trick:
            winning = ranking.winning_position(self.trick)
            self.ahead, self.best = turns[winning], self.trick[winning]

    # The odds.

    def is_trump(self, card: Card) -> bool:
        return card in self.ranking.trump_cards

    def would_win(self, card: Card) -> bool:
        """Whether `card` would be taking the trick, so far."""
        return self.best is None or card in self.ranking.beating(self.best)

    def rivals_may_hold(self, cards: Cards) -> bool:
        return len([rival for rival in self.rivals if rival.possible & cards]) > 0

    def is_master(self, card: Card) -> bool:
        return not self.rivals_may_hold(self.ranking.above(card))

    def chance_to_take(self, card: Card) -> float:
        """That `card` wins now, and no rival who is yet to play can beat it."""
        return self._chance_to_stand(card, card) if self.would_win(card) else 0.0

    def promise(self, card: Card) -> float:
        """Roughly, the chance that `card` takes a trick if it is kept."""
        if card is JOKER:
            return 1.0
        suit, higher = self.ranking.suit_of(card), self.ranking.above(card)
        own = self.hand & self.ranking.cards_of(suit)
        unbeaten, against = 1.0, 0.0
        for rival in self.rivals:
            unbeaten *= rival.lacks(higher)
            against += len(rival.possible & higher) * rival.size / max(1, len(rival.possible))
        guards = len(own - higher) - 1
        promoted = float((0.6 if guards >= against else 0.15) ** max(1.0, against))
        chance = unbeaten + (1 - unbeaten) * promoted
        if self.is_trump(card):
            return chance + (1 - chance) * _RUFF
        rounds_before = len(own & higher) + against
        suit_is_led = 1 - 0.6 / len(self.hand)
        return chance * suit_is_led * float(self._unruffed(suit) ** (1 + 2 * rounds_before))

    def _unruffed(self, suit: Suit) -> float:
        cards, chance = self.ranking.cards_of(suit), 1.0
        for rival in self.rivals:
            chance *= 1 - rival.lacks(cards) + rival.lacks(cards | self.ranking.trump_cards)
        return min(chance, 1.0) * 0.95

    def _chance_to_beat(self, seat: Seat, best: Card, played: Card) -> float:
        holding, beating = self.holdings[seat], self.ranking.beating(best)
        led = self.ranking.suit_led([*self.trick, played])
        if led is NO_SUIT or not beating:
            return 0.0
        allowed = self.ranking.cards_of(led) | JOKER.alone
        ruffing = holding.lacks(allowed) - holding.lacks(allowed | beating)
        return 1 - holding.lacks(beating & allowed) + ruffing

    def _chance_to_stand(self, best: Card, played: Card) -> float:
        chance = 1.0
        for seat in self.later:
            if seat != self.partner:
                chance *= 1 - self._chance_to_beat(seat, best, played)
        return chance

    def _chance_for_the_side(self, card: Card) -> float:
        best = card if self.best is None or self.would_win(card) else self.best
        ours = best is card or self.ahead == self.partner
        chance = self._chance_to_stand(best, card) if ours else 0.0
        if self.partner is not None and self.partner in self.later:
            chance += (1 - chance) * 0.6 * self._chance_to_beat(self.partner, best, card)
        return chance

    # Ways to play.

    def strength(self, card: Card) -> int:
        """Sorts cards from the lowest plain one up, through the trumps, to the joker."""
        return self.ranking.height(card) + (20 if card is JOKER or self.is_trump(card) else 0)

    def weakest(self, cards: list[Card]) -> Card:
        return min(cards, key=self.strength)

    def strongest(self, cards: list[Card]) -> Card:
        return max(cards, key=self.strength)

    def winners(self) -> list[Card]:
        return [card for card in self.legal if self.would_win(card)]

    def plain(self) -> list[Card]:
        return [card for card in self.legal if not self.is_trump(card)]

    def spare_partner(self) -> None:
        """Rule out trumping a trick that the partner has already won."""
        if self.trick and self.ahead == self.partner and not self.later:
            ruffing = not self.is_trump(self.trick[0])
            under = [card for card in self.legal if ruffing and not self.would_win(card)]
            self.legal = self.plain() or under or self.legal

    def to_win(self) -> Card:
        """The card for a side that wants tricks."""
        if self.trick:
            return max(self.legal, key=self._merit)
        plain = self.plain()
        masters = [card for card in plain if self.is_master(card)]
        if masters and self.chance_to_take(max(masters, key=self.chance_to_take)) >= _SAFE_LEAD:
            return max(masters, key=self.chance_to_take)
        top = self.strongest(self.legal)
        draws_rivals = self.rivals_may_hold(self.ranking.trump_cards)
        if self.is_trump(top) and self.is_master(top) and (draws_rivals or not plain):
            return top
        return min(plain or self.legal, key=self._cost)

    def to_lose(self) -> Card:
        """The card for someone who wants no trick: the most dangerous one that is safe now."""
        if not self.trick:
            return min(self.legal, key=self._risk)
        losers = [card for card in self.legal if not self.would_win(card)]
        if losers:
            return self.strongest(losers)
        return self.weakest(self.legal) if self.later else self.strongest(self.legal)

    def casually(self, wants_it: bool, luck: FastChance) -> Card:
        """A beginner's card: it counts nothing, and one time in four it is any card."""
        if luck.below(4) == 0:
            return luck.pick(self.legal)
        if wants_it and self.winners() and not (self.trick and self.ahead == self.partner):
            return self.weakest(self.winners()) if self.trick else self.strongest(self.legal)
        return self.weakest(self.legal)

    def _cost(self, card: Card) -> float:
        """Of giving `card` up. With trumps in hand, a short suit is the one to get rid of."""
        length = len(self.hand & self.ranking.cards_of(self.ranking.suit_of(card)))
        shortness = 0.01 * length if self.hand & self.ranking.trump_cards else 0.0
        return self.promise(card) + shortness + self.strength(card) / 200

    def _merit(self, card: Card) -> float:
        return self._chance_for_the_side(card) - _THRIFT * self._cost(card)

    def _risk(self, card: Card) -> float:
        return self.chance_to_take(card) + self.strength(card) / 50
