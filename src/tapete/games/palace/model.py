"""A quick model of Palace, played by rules of thumb that use only what each seat can know.

Cards are tallies, in the order from 3 to ace, then 2, then 10. So whatever has at least the
step of the top card fits, once a 2 on top is taken for a 3.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import NO_CARDS, Card, Cards
from ...search.tallies import at_step, lowest_step, ranks_with, total
from .pile import BURNING_RUN, run_on
from .rules import LAYER, Palace

_STEP_OF_NUMBER: Final = [0, 10, 11, 0, 1, 2, 3, 4, 5, 6, 12, 7, 8, 9]
_TWO: Final = 11
_TEN: Final = 12
_BIG_PILE: Final = 10
_NEVER: Final = -1000.0
_MOST_TURNS: Final = 250  # Beyond them, the same cards are going round.
_WIN_WORTH: Final = 0.5  # The rest is for each player beaten.


def step_of(card: Card) -> int:
    return _STEP_OF_NUMBER[card.number]


def tally_of(cards: Cards) -> i64:
    tally: i64 = 0
    for card in cards.listed():
        step: i64 = step_of(card)
        tally += 1 << 4 * step
    return tally


@final
class Manner:
    """What things are worth at one stage of the game, in ranks of a card."""

    def __init__(self, weights: dict[str, float], stage: str) -> None:
        self.two: Final = weights[f"{stage}_two"]
        self.ten: Final = weights[f"{stage}_ten"]
        self.ten_for_pile: Final = weights[f"{stage}_ten_for_pile"]
        self.burns: Final = weights[f"{stage}_burns"]
        self.each_card: Final = weights[f"{stage}_each_card"]
        self.stumps: Final = weights[f"{stage}_stumps"]
        self.stumps_for_pile: Final = weights[f"{stage}_stumps_for_pile"]
        self.stumps_near_the_end: Final = weights[f"{stage}_stumps_near_the_end"]
        self.keeps_a_higher: Final = weights[f"{stage}_keeps_a_higher"]
        self.singly_from: Final = weights[f"{stage}_singly_from"]


@final
class Player:
    def __init__(self, weights: dict[str, float]) -> None:
        self.early: Final = Manner(weights, "early")
        self.late: Final = Manner(weights, "late")  # Once the stock is gone.
        self.hand: i64 = 0
        self.shown: i64 = 0  # The part of the hand that everyone has seen.
        self.face_up: i64 = 0
        self.blind: list[int] = []
        self.place: i64 = 0  # From 1, once it is out.

    def cards_left(self) -> i64:
        return total(self.hand + self.face_up) + len(self.blind)


@final
class Model:
    def __init__(self, weights: list[dict[str, float]]) -> None:
        self.players: Final = [Player(each) for each in weights]
        self.seats: Final[i64] = len(weights)
        self.shown = [NO_CARDS] * len(weights)  # What each was seen to take before a `load`.
        self.stock: list[int] = []
        self.hidden: i64 = 0  # The cards that have yet to be seen by all.
        self.pile: i64 = 0
        self.top: i64 = 0
        self.run: i64 = 0
        self.turn: i64 = 0
        self.out: i64 = 0

    def load(self, game: Palace) -> None:
        self.stock = [step_of(card) for card in game.stock.order]
        hidden = game.stock.cards
        for seat, player in enumerate(self.players):
            hand = game.hands[seat].cards
            player.hand, player.shown = tally_of(hand), tally_of(hand & self.shown[seat])
            player.face_up, player.place = tally_of(game.face_up[seat].cards), 0
            player.blind = [step_of(card) for card in game.blind[seat].order]
            hidden = hidden | (hand - self.shown[seat]) | game.blind[seat].cards
        for place, seat in enumerate(game.out):
            self.players[seat].place = place + 1
        self.hidden, self.pile = tally_of(hidden), tally_of(game.pile.cards)
        self.top, self.run = step_of(game.pile.top) if self.pile else 0, run_on(game.pile.order)
        self.turn, self.out = game.waiting[0] if game.waiting else 0, len(game.out)

    # The rules of thumb.

    def least_step(self) -> i64:
        return 0 if self.top == _TWO else self.top

    def stumps(self, player: Player, rival: Player, step: i64) -> float:
        """The chance that a rival has no answer to an ordinary card."""
        if (rival.shown if rival.hand else rival.face_up) >> 4 * step:
            return 0.0
        unknown = total(rival.hand - rival.shown) if rival.hand or rival.face_up else 1
        unseen = self.hidden - (player.hand - player.shown)
        miss, chance = 1.0 - float(total(unseen >> 4 * step)) / float(total(unseen) or 1), 1.0
        for _ in range(unknown):
            chance *= miss
        return chance

    def choice(self, player: Player) -> i64:
        """The cards to play from the hand or from those face up. None, if nothing fits."""
        layer, least = player.hand or player.face_up, self.least_step()
        rest = layer >> 4 * least << 4 * least
        if not rest:
            return 0
        manner = player.early if self.stock else player.late
        rival, pile = self.players[self.next_in(self.turn)], float(min(total(self.pile), _BIG_PILE))
        pressure = manner.stumps + manner.stumps_for_pile * pile
        pressure += manner.stumps_near_the_end / float(rival.cards_left())
        ranks, most = total(ranks_with(layer, 1)), _NEVER
        best: i64 = 0
        while rest:
            step = lowest_step(rest)
            held = at_step(rest, step)
            rest -= held << 4 * step
            burns = step != _TEN and held + (self.run if step == self.top else 0) >= BURNING_RUN
            whole = burns or float(step) < manner.singly_from or (ranks == 1 and not self.stock)
            size = held if whole else 1
            merit = manner.each_card * float(size) - float(step)
            if step == _TEN:
                merit += manner.ten + manner.ten_for_pile * pile
            elif burns:
                merit += manner.burns
            elif step == _TWO:
                merit += manner.two
            else:
                merit += pressure * self.stumps(player, rival, step)
            merit += manner.keeps_a_higher if rest else 0.0
            if (burns or step == _TEN) and ranks == 2 and not self.stock:
                return size << 4 * step  # The other rank follows at once.
            if merit > most:
                best, most = size << 4 * step, merit
        return best

    # The game.

    def play_out(self) -> None:
        for _ in range(_MOST_TURNS):
            if self.out >= self.seats - 1:
                return
            player = self.players[self.turn]
            cards = self.lay(player) if player.hand or player.face_up else self.flip(player)
            if not cards:
                player.hand += self.pile
                player.shown += self.pile
                self.pile = self.top = self.run = 0
            if not cards or not self.plays_again(player, cards):
                self.turn = self.next_in(self.turn)

    def lay(self, player: Player) -> i64:
        cards = self.choice(player)
        if not player.hand:
            player.face_up -= cards
        elif cards:
            step = lowest_step(cards)
            seen = min(cards, at_step(player.shown, step) << 4 * step)
            player.hand -= cards
            player.shown -= seen
            self.hidden -= cards - seen
        return cards

    def flip(self, player: Player) -> i64:
        step: i64 = player.blind.pop()
        card: i64 = 1 << 4 * step
        self.hidden -= card
        if step >= self.least_step():
            return card
        self.pile += card
        return 0

    def plays_again(self, player: Player, cards: i64) -> bool:
        step = lowest_step(cards)
        self.run = total(cards) + (self.run if step == self.top else 0)
        self.top = step
        self.pile += cards
        burns = step == _TEN or self.run >= BURNING_RUN
        if burns:
            self.pile = self.top = self.run = 0
        while self.stock and total(player.hand) < LAYER:
            drawn: i64 = self.stock.pop()
            player.hand += 1 << 4 * drawn
        if player.hand or player.face_up or player.blind:
            return burns
        self.out += 1
        player.place = self.out
        return False

    def next_in(self, seat: i64) -> i64:
        seat = (seat + 1) % self.seats
        while self.players[seat].place:
            seat = (seat + 1) % self.seats
        return seat

    def worth(self, seat: int) -> float:
        player = self.players[seat]
        place = player.place
        if not place:
            place = 1
            for rival in self.players:
                place += 1 if rival.cards_left() < player.cards_left() else 0
        beaten = float(self.seats - place) / float(self.seats - 1)
        return (1.0 - _WIN_WORTH) * beaten + (_WIN_WORTH if place == 1 else 0.0)
