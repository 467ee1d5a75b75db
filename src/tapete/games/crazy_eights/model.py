"""A quick model of Crazy Eights, played by rules of thumb that use only what each seat can know.

Everyone calls their last card in time, so it has no calls and no pauses.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import JOKER, NO_SUIT, Card
from ...engine.chance import Chance
from ...search.tallies import ONE_OF_EACH, count, lowest_step, whole_ranks
from .faces import COURT_POINTS, WILD_POINTS
from .rules import CARDS_FOR_A_JOKER, CARDS_FOR_A_TWO, CrazyEights
from .scoring import target

# The ace has the first step, and the jokers the last.
_ACES: Final = 0xF
_TWOS: Final = 0xF << 4
_JACKS: Final = 0xF << 40
_FIRST_JOKER: Final = 1 << 52
_JOKERS: Final = 3 << 52
_WILD: Final = 0xF << 28 | _JOKERS
_CLUBS: Final = ONE_OF_EACH >> 4

_SUITS: Final = 4
_NO_SUIT: Final = NO_SUIT.index
_NEVER: Final = -1000.0
_MOST_TURNS: Final = 300
_OPENNESS: Final = 0.5  # The greater it is, the less a lead in the match is trusted.


def bit_of(card: Card) -> i64:
    place: i64 = (card.number - 1) * 4 + card.suit.index
    return _FIRST_JOKER if card is JOKER else 1 << place


def _points(card: i64) -> i64:
    return WILD_POINTS if card & _WILD else min(lowest_step(card) + 1, COURT_POINTS)


def _suit_of(card: i64) -> i64:
    return count(card - 1) & 3


@final
class Player:
    def __init__(self, weights: dict[str, float]) -> None:
        self.hand: i64 = 0
        self.lacks: i64 = _NO_SUIT  # The suit that last made it draw.
        self.twin: Final = weights["twin"]
        self.last_of_suit: Final = weights["last_of_suit"]
        self.cover: Final = weights["cover"]
        self.points: Final = weights["points"]
        self.points_in_danger: Final = weights["points_in_danger"]
        self.scarce: Final = weights["scarce"]
        self.scarce_in_danger: Final = weights["scarce_in_danger"]
        self.next_lacks: Final = weights["next_lacks"]
        self.next_lacks_in_danger: Final = weights["next_lacks_in_danger"]
        self.wild: Final = weights["wild"]
        self.wild_for_each_held: Final = weights["wild_for_each_held"]
        self.attack: Final = weights["uno_attack"]
        self.attack_in_danger: Final = weights["uno_attack_in_danger"]
        self.two: Final = weights["uno_two"]


@final
class Model:
    def __init__(self, weights: list[dict[str, float]]) -> None:
        self.players: Final = [Player(each) for each in weights]
        self.seats: Final[i64] = len(weights)
        self.lacking = [NO_SUIT] * len(weights)  # What each last drew on before a `load`.
        self.chance = Chance()
        self.stock: list[int] = []
        self.buried: i64 = 0  # The discards under the top one.
        self.unplayed: i64 = 0
        self.top: i64 = 0
        self.suit: i64 = 0
        self.named: i64 = 0  # The suit that goes with the latest `choice`.
        self.turn: i64 = 0
        self.direction: i64 = 1
        self.debt: i64 = 0
        self.uno = self.draws_one = False
        self.totals: tuple[int, ...] = ()

    def load(self, game: CrazyEights) -> None:
        self.unplayed = 0
        self.stock = [self.label(card) for card in game.stock.order]
        for seat, player in enumerate(self.players):
            player.hand, player.lacks = 0, self.lacking[seat].index
            for card in game.hands[seat].cards.listed():
                player.hand |= self.label(card)
        in_play = self.unplayed
        self.top = self.label(game.discards.top)
        deck = _CLUBS * 15 | (_JOKERS if game.options.uno_mode else 0)
        self.buried, self.unplayed = deck ^ self.unplayed, in_play
        self.suit, self.turn, self.direction = game.suit.index, game.turn, game.direction
        self.debt, self.chance = game.debt, game.chance
        self.uno, self.draws_one = game.options.uno_mode, game.options.draw_one_and_pass
        before = game.sheet if game.in_round else game.sheet[:-1]  # The move may have ended it.
        self.totals = before[-1].totals if before else (0,) * game.players

    def label(self, card: Card) -> i64:
        """A bit that no other card has, which sets the two jokers apart."""
        bit = bit_of(card)
        bit = bit << 1 if self.unplayed & bit else bit
        self.unplayed |= bit
        return bit

    # The rules of thumb.

    def fitting(self) -> i64:
        return _TWOS if self.debt else _CLUBS << self.suit | whole_ranks(self.top) | _WILD

    def choice(self, player: Player) -> i64:
        """The card to play, if any fits."""
        rest, most = player.hand & self.fitting(), _NEVER
        if not rest & (rest - 1) and not rest & _WILD:
            self.named = _suit_of(rest) if rest else 0
            return rest
        danger = 0.0
        for rival in self.players:
            danger = danger if rival is player else max(danger, _nearness(rival))
        best: i64 = 0
        while rest:
            card = rest & -rest
            rest ^= card
            merit = self.card_merit(player, card, danger)
            for suit in range(_SUITS):
                if card & (_WILD | _CLUBS << suit):
                    in_all = merit + self.suit_merit(player, card, suit)
                    if in_all > most:
                        best, most, self.named = card, in_all, suit
        return best

    def card_merit(self, player: Player, card: i64, danger: float) -> float:
        rest = player.hand ^ card
        merit = float(_points(card)) * (player.points + player.points_in_danger * danger) / 10
        if card & _WILD:
            merit += player.wild + player.wild_for_each_held * danger * float(count(rest))
        else:
            merit += player.twin * float(count(rest & whole_ranks(card)))
            merit += 0.0 if rest & ~_WILD & _CLUBS << _suit_of(card) else player.last_of_suit
        plain = rest & ~_WILD
        answered = whole_ranks(plain)
        for suit in range(_SUITS):
            answered |= _CLUBS << suit if plain & _CLUBS << suit else 0
        merit += player.cover * float(count(answered & self.unplayed & ~rest)) / 10
        if self.uno and card & (_ACES | _TWOS | _JACKS | _JOKERS):
            turns_round = card & _ACES != 0
            spared = self.players[self.after(self.turn, -1 if turns_round else 2)]
            relief = _nearness(self.players[self.after(self.turn, 1)])
            relief -= 0.0 if spared is player else _nearness(spared)
            merit += player.attack_in_danger * relief + (0.0 if turns_round else player.attack)
            merit += player.two if card & _TWOS else 0.0
        return merit

    def suit_merit(self, player: Player, card: i64, suit: i64) -> float:
        """In cards of that suit that are left in hand."""
        rival, unseen = self.players[self.after(self.turn, 1)], self.unplayed ^ player.hand
        following = (_CLUBS << suit | whole_ranks(card)) & ~_WILD
        scarcity = 1.0 - float(count(unseen & following)) / float(count(unseen))
        merit = float(count((player.hand ^ card) & ~_WILD & _CLUBS << suit))
        merit += scarcity * (player.scarce + player.scarce_in_danger * _nearness(rival))
        if rival.lacks == suit:
            merit += player.next_lacks + player.next_lacks_in_danger * _nearness(rival)
        return merit

    # The game.

    def play_out(self) -> None:
        for player in self.players:
            if not player.hand:
                return
        for _ in range(_MOST_TURNS):
            player = self.players[self.turn]
            card = self.choice(player) or self.draw_instead(player)
            if not card:
                self.turn = self.after(self.turn, 1)
                continue
            self.play(player, card)
            if not player.hand:
                self.draw(self.players[self.turn], self.debt)
                return

    def draw_instead(self, player: Player) -> i64:
        """The card that it may then play."""
        if self.debt:
            self.draw(player, self.debt)
            self.debt, player.lacks = 0, _NO_SUIT
            return 0
        player.lacks, fitting = self.suit, self.fitting()
        self.draw(player, 1)
        if self.draws_one:
            return 0
        while not player.hand & fitting and (self.stock or self.buried):
            self.draw(player, 1)
        return self.choice(player)

    def draw(self, player: Player, cards: i64) -> None:
        for _ in range(cards):
            if not self.stock:
                self.recycle()
            if self.stock:
                card: i64 = self.stock.pop()
                player.hand |= card

    def recycle(self) -> None:
        self.unplayed |= self.buried
        while self.buried:
            self.stock.insert(self.chance.below(len(self.stock) + 1), self.buried & -self.buried)
            self.buried &= self.buried - 1

    def play(self, player: Player, card: i64) -> None:
        player.hand ^= card
        self.unplayed ^= card
        self.buried |= self.top
        self.top, self.suit = card, self.named
        effect = card if self.uno else 0
        if effect & _JOKERS:
            self.draw(self.players[self.after(self.turn, 1)], CARDS_FOR_A_JOKER)
        elif effect & _TWOS:
            self.debt += CARDS_FOR_A_TWO
        elif effect & _ACES:
            self.direction = -self.direction
        self.turn = self.after(self.turn, 2 if effect & (_JOKERS | _JACKS) else 1)

    def after(self, seat: i64, steps: i64) -> i64:
        return (seat + self.seats + steps * self.direction) % self.seats

    def worth(self, seat: int) -> float:
        """Roughly the chance of winning the match."""
        totals, goal = list(self.totals), target(self.seats)
        collected: i64 = 0
        for player in self.players:
            rest = player.hand
            while rest:
                collected += _points(rest & -rest)
                rest &= rest - 1
        for winner, player in enumerate(self.players):
            totals[winner] += 0 if player.hand else collected
            if totals[winner] >= goal:
                return 1.0 if winner == seat else 0.0
        own = everyone = 0.0
        for each, points in enumerate(totals):
            distance = 1.0 + _OPENNESS - points / goal
            everyone += 1.0 / (distance * distance)
            own = 1.0 / (distance * distance) if each == seat else own
        return own / everyone


def _nearness(player: Player) -> float:
    """1 with one card left, and soon little with more."""
    held = float(count(player.hand))
    return 1.0 / (held * held)
