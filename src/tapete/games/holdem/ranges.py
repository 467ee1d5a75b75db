"""What each rival may hold: a weight for every holding, narrowed by each check, call and raise."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from math import fsum
from typing import Final, final

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...engine.zones import Seat
from .holdings import HOLDINGS, Holding, bits_of, outs, strength
from .rules import CALL, FLOP, FOLD, FULL_BOARD, RAISE
from .styles import Style

SHORT_STACK: Final = 13  # In big blinds.
# The share of holdings worth a first raise, by the number of seats yet to speak.
OPENING: Final = [0.4, 0.6, 0.45, 0.31, 0.24, 0.19, 0.16, 0.14, 0.12]

_OUT_APPEAL: Final = 0.03  # Of the way to the best hand, for each out and each card to come.
_BLUFFS: Final = 0.2  # Among a usual player's bets,
_BLUFF_RAISES: Final = 0.06  # and among the raises.
_SLOW_PLAYS: Final = 0.35  # How often a good hand only checks or calls.
_VAGUENESS: Final = 0.07  # Nobody's bar is sharp.
_SURPRISE: Final = 0.01  # Nothing is ruled out.

# The share of holdings that call before the flop, at the usual odds.
_CALLING: Final = 0.48
_USUAL_ODDS: Final = 0.4
_DESPERATION: Final = 1.5  # More do for the last of a short stack,
_ATTACHMENT: Final = 1.5  # and once they have chips in.
# The appeal that a call needs after it.
_BAR_TO_CALL: Final = 0.25
_BAR_FOR_ODDS: Final = 1.3
_BAR_FOR_A_RAISE: Final = 0.02
_BAR_FOR_EACH_CARD: Final = 0.02
_BAR_OF_A_ROCK: Final = 0.2
_HIGHEST_BAR: Final = 0.93
# The share of holdings that bet after it, less some for each pot of the bet's size.
_BETTING: Final = 0.33
_FEWER_FOR_SIZE: Final = 0.09
_NARROWER: Final = 0.37  # With each further raise.


@final
class Betting:
    """The state of a hand's betting, replayed move by move."""

    def __init__(self, view: View) -> None:
        self.big_blind: Final[int] = view.variables["big_blind"]
        self.stacks: Final = list(view.scores)  # At the start of this round of betting.
        self.bets = [0] * view.players
        self.price = self.big_blind
        self.raises = 0
        self.earlier = 0  # The pot from earlier rounds.
        self.board = 0  # How many cards.
        big: Seat = view.variables["big_blind_seat"]
        before = [(big - back) % view.players for back in range(1, view.players)]
        dealt = [seat for seat in before if view.scores[seat]]
        self.unspoken = len(dealt) + 1
        self.bet(big, self.big_blind)
        self.bet(dealt[0], view.variables["small_blind"])

    def pot(self) -> int:
        return self.earlier + sum(self.bets)

    def bet(self, seat: Seat, total: int) -> None:
        self.bets[seat] = min(total, self.stacks[seat])
        if total > self.price:
            self.price, self.raises = total, self.raises + 1

    def turn_up_a_card(self) -> None:
        for seat, bet in enumerate(self.bets):
            self.stacks[seat] -= bet
        self.earlier, self.bets = self.pot(), [0] * len(self.bets)
        self.price, self.raises, self.board = 0, 0, self.board + 1


@final
class Ranges:
    """`appeal` is how good each of the `holdings` now looks to its holder, from 0 to 1."""

    def __init__(self, view: View, most_holdings: int, luck: FastChance) -> None:
        board = [card for card in view.zone("board") if card is not None]
        seen = bits_of(view.hand.listed() + board)
        self.holdings: Final = _some(
            [h for h in HOLDINGS.values() if not h.cards & seen], most_holdings, luck
        )
        self.appeal = [1 - holding.top for holding in self.holdings]
        self.betting: Final = Betting(view)
        self.rivals: Final[list[Seat]] = [s for s in view.variables["live"] if s != view.seat]
        self.styles: Final = {s: Style(s, view.sheet, self.betting.big_blind) for s in self.rivals}
        self.weights: Final = {seat: [1.0] * len(self.holdings) for seat in self.rivals}
        for event in view.history:
            if isinstance(event, Played):
                self._hear(event)
            elif isinstance(event, Moved) and event.target == "board":
                self.betting.turn_up_a_card()
                if self.betting.board >= FLOP:
                    self.appeal = _appeal_on(board[: self.betting.board], self.holdings)

    def staying(self, seat: Seat, total: int) -> list[float]:
        """For each holding, the chance that `seat` would pay a bet of `total`."""
        betting, style = self.betting, self.styles[seat]
        paid = min(total, betting.stacks[seat])
        cost = paid - betting.bets[seat]
        if cost <= 0:
            return [1.0] * len(self.holdings)
        pot = betting.earlier + sum([min(bet, paid) for bet in betting.bets])
        odds = cost / (pot + cost + max(0, paid - betting.price))
        reraises = max(0, betting.raises - (total <= betting.price))
        if betting.board:
            bar = _BAR_TO_CALL + _BAR_FOR_ODDS * odds + _BAR_FOR_A_RAISE * reraises
            bar += _BAR_FOR_EACH_CARD * (betting.board - FLOP)
            bar += _BAR_OF_A_ROCK * (1 - style.looseness)
            chances = self._above(min(bar, _HIGHEST_BAR), _VAGUENESS)
        else:
            # Fewer holdings pay more blinds, worse odds, and a third or fourth raise.
            share = _CALLING * (cost / betting.big_blind + 1) ** -0.25 * (_USUAL_ODDS / odds) ** 1.5
            if betting.stacks[seat] == paid <= SHORT_STACK * betting.big_blind:
                share *= _DESPERATION
            if betting.bets[seat] > betting.big_blind:
                share *= _ATTACHMENT
            chances = self._best(share * _NARROWER ** max(0, reraises - 1) * style.looseness)
        return [style.stubborn + (1 - style.stubborn) * chance for chance in chances]

    def _hear(self, event: Played) -> None:
        seat, move, betting = event.seat, event.move, self.betting
        total = int(move.words[0]) if move.uses(RAISE) else betting.price
        betting.unspoken = max(0, betting.unspoken - 1)
        if seat in self.weights:
            if move.uses(RAISE):
                self._narrow(seat, self._raising(seat, total))
            else:
                strong = self._strong(seat, 2 * total + betting.pot() // 2)
                self._narrow(seat, [1 - (1 - _SLOW_PLAYS) * chance for chance in strong])
            if move.uses(CALL):
                self._narrow(seat, self.staying(seat, total))
        if not move.uses(FOLD):
            betting.bet(seat, total)

    def _narrow(self, seat: Seat, chances: list[float]) -> None:
        weights = self.weights[seat]
        for at, chance in enumerate(chances):
            weights[at] *= max(chance, _SURPRISE)

    def _strong(self, seat: Seat, total: int) -> list[float]:
        """For each holding, the chance that it is good enough to raise to `total`."""
        betting, boldness = self.betting, self.styles[seat].boldness
        at_risk = min(total, max([chips for s, chips in enumerate(betting.stacks) if s != seat]))
        if betting.board:
            size = min(2.0, (at_risk - betting.price) / betting.pot())
            left = (_BETTING - _FEWER_FOR_SIZE * size) * _NARROWER**betting.raises * boldness
            return self._above(1 - left, min(_VAGUENESS, left / 2))
        share = OPENING[betting.unspoken] * _NARROWER**betting.raises * boldness
        blinds = at_risk / betting.big_blind
        return self._best(share * (SHORT_STACK / blinds) ** 0.6 if blinds > SHORT_STACK else share)

    def _raising(self, seat: Seat, total: int) -> list[float]:
        """Good holdings, and enough of the rest to make up the bluffs that are usual for it."""
        style, weights, strong = self.styles[seat], self.weights[seat], self._strong(seat, total)
        good = fsum([weights[at] * chance for at, chance in enumerate(strong)])
        first_bet = self.betting.board and not self.betting.raises
        bluffs = (_BLUFFS if first_bet else _BLUFF_RAISES) * style.boldness**2
        with_the_rest = min(1.0, bluffs / (1 - bluffs) * good / max(fsum(weights) - good, 1e-9))
        anyway = style.wild + (1 - style.wild) * with_the_rest
        return [anyway + (1 - anyway) * chance for chance in strong]

    def _best(self, share: float) -> list[float]:
        return self._above(1 - share, min(_VAGUENESS, share / 3))

    def _above(self, bar: float, vagueness: float) -> list[float]:
        slope = 0.25 / vagueness
        return [min(1.0, max(0.0, 0.5 + (appeal - bar) * slope)) for appeal in self.appeal]


def _some(holdings: list[Holding], most: int, luck: FastChance) -> list[Holding]:
    return holdings if most >= len(holdings) else [luck.pick(holdings) for _ in range(most)]


def _appeal_on(cards: list[Card], holdings: list[Holding]) -> list[float]:
    """The share of holdings that each one beats, and more for a draw."""
    board, to_come = bits_of(cards), FULL_BOARD - len(cards)
    strengths = [strength(holding.cards | board) for holding in holdings]
    ranked = sorted(strengths)
    appeal: list[float] = []
    for at, made in enumerate(strengths):
        beats = (bisect_left(ranked, made) + bisect_right(ranked, made)) / (2 * len(ranked))
        hope = outs(holdings[at].cards, board) * to_come * _OUT_APPEAL if to_come else 0.0
        appeal.append(beats + (1 - beats) * min(hope, 0.8))
    return appeal
