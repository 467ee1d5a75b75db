"""A quick model of President, played by rules of thumb that use only what each seat can know.

Hands and plays are tallies, since suits do not matter.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import JOKER, Cards
from ...search.tallies import ONE_OF_EACH, at_step, lowest_step, ranks_with, total, whole_ranks
from .rules import BOMB_SIZE, President
from .scoring import FIXED_ROUNDS, PRESIDENCIES_TO_WIN

_JOKER_STEP: Final = 13
_FOURS: Final = ONE_OF_EACH * BOMB_SIZE
_FEW_CARDS: Final = 2
_NEVER: Final = -1000.0

# Beside the presidency itself, which is worth 1.
_PLACE_WORTH: Final = 0.7  # From Poor to President, for the next exchange.
_MATCH_WORTH: Final = 1.0


def tally_of(cards: Cards) -> i64:
    tally: i64 = 0
    for card in cards.listed():
        step: i64 = _JOKER_STEP if card is JOKER else (card.number + 10) % 13
        tally += 1 << 4 * step
    return tally


@final
class Player:
    def __init__(self, weights: dict[str, float]) -> None:
        self.hand: i64 = 0
        self.held: i64 = 0
        self.place: i64 = 0
        self.set_danger: Final = weights["set_danger"]
        self.lead_holds: Final = weights["lead_holds"]
        self.lead_size: Final = weights["lead_size"]
        self.lead_lets_out: Final = weights["lead_lets_out"]
        self.lead_low_lets_out: Final = weights["lead_low_lets_out"]
        self.lead_regained: Final = weights["lead_regained"]
        self.answer: Final = weights["answer"]
        self.answer_size: Final = weights["answer_size"]
        self.answer_split: Final = weights["answer_split"]
        self.answer_low_split: Final = weights["answer_low_split"]
        self.answer_holds: Final = weights["answer_holds"]
        self.answer_holds_when_weak: Final = weights["answer_holds_when_weak"]
        self.answer_holds_when_strong: Final = weights["answer_holds_when_strong"]
        self.answer_threat: Final = weights["answer_threat"]
        self.answer_blocks: Final = weights["answer_blocks"]
        self.answer_late: Final = weights["answer_late"]
        self.bomb: Final = weights["bomb"]
        self.bomb_threat: Final = weights["bomb_threat"]
        self.bomb_when_weak: Final = weights["bomb_when_weak"]


@final
class Model:
    def __init__(self, weights: list[dict[str, float]]) -> None:
        self.players: Final = [Player(each) for each in weights]
        self.seats: Final[i64] = len(weights)
        self.in_hands: i64 = 0
        self.turn: i64 = 0
        self.last_player: i64 = 0
        self.top: i64 = 0  # The step of the play to beat,
        self.size: i64 = 0  # and its size, which is 0 on an empty pile.
        self.passes: i64 = 0
        self.out: i64 = 0
        self.bombs = self.closing_cards = self.by_rounds = False
        self.totals: tuple[int, ...] = ()
        self.falls: i64 = -1  # The seat that the cruel rule threatens.
        # What `size_up` finds of a hand.
        self.unseen: i64 = 0
        self.longest_rival: i64 = 0
        self.shortest_rival: i64 = 0
        self.unsure_sets: i64 = 0
        self.weakness = self.strength = 0.0

    def load(self, game: President) -> None:
        self.in_hands = 0
        for seat, player in enumerate(self.players):
            player.hand = tally_of(game.hands[seat].cards)
            player.held, player.place = total(player.hand), self.seats - 1
            self.in_hands += player.hand
        for place, seat in enumerate(game.finished_seats):
            self.players[seat].place = place
        self.turn, self.last_player = game.waiting[0] if game.waiting else 0, game.last_player
        self.size, self.passes = len(game.last_play), len(game.passed)
        self.top = lowest_step(tally_of(game.last_play)) if self.size else 0
        self.out, options = len(game.finished_seats), game.options
        self.bombs, self.closing_cards = options.bombs, options.closing_cards
        self.by_rounds = options.match_end == FIXED_ROUNDS
        scored = 0 if game.in_round else 1  # The move that is being judged may end the round.
        before = game.sheet[: len(game.sheet) - scored]
        self.totals = before[-1].totals if before else (0,) * game.players
        cruel = len(before) > 0 and options.fallen_president_becomes_poor
        self.falls = before[-1].entry.exit_order[0] if cruel else -1

    # The rules of thumb. No cards, as an answer, means a pass.

    def size_up(self, player: Player) -> None:
        self.unseen, self.longest_rival = self.in_hands - player.hand, 0
        self.shortest_rival = total(self.unseen)
        for rival in self.players:
            if rival is not player and rival.held:
                self.longest_rival = max(self.longest_rival, rival.held)
                self.shortest_rival = min(self.shortest_rival, rival.held)
        self.unsure_sets, self.weakness, self.strength = 0, 0.0, 0.0
        rest = player.hand
        while rest:
            step = lowest_step(rest)
            size = at_step(rest, step)
            rest -= size << 4 * step
            holds = self.holds(player, step, size)
            self.unsure_sets += 1 if holds < 1.0 else 0
            self.weakness += 1.0 - holds
            self.strength += float(size) * self.holds(player, step, 1)

    def holds(self, player: Player, step: i64, size: i64) -> float:
        """Roughly the chance that a play keeps the lead. It is 1 if only a bomb can beat it."""
        if size > self.longest_rival or (self.bombs and size == BOMB_SIZE):
            return 1.0
        higher = self.unseen >> 4 * step + 4
        if size == 1:
            return 1.0 / float(1 + total(higher))
        return 1.0 / (1.0 + abs(player.set_danger) * float(total(ranks_with(higher, size))))

    def lowness(self, step: i64) -> float:
        return float(total(self.unseen >> 4 * step + 4)) / float(total(self.unseen))

    def lead(self, player: Player) -> i64:
        self.size_up(player)
        rest, most = player.hand, _NEVER
        best: i64 = 0
        while rest:
            step = lowest_step(rest)
            size = at_step(rest, step)
            cards = size << 4 * step
            rest -= cards
            holds, low = self.holds(player, step, size), self.lowness(step)
            if holds == 1.0 and self.unsure_sets <= 1:
                return cards
            merit = low + player.lead_holds * holds + player.lead_size * float(size)
            if size == self.shortest_rival:
                merit += player.lead_lets_out + player.lead_low_lets_out * low
            if ranks_with(rest, size):
                merit += player.lead_regained
            if merit > most and not (self.bombs and size == BOMB_SIZE):
                best, most = cards, merit
        return best

    def answer(self, player: Player) -> i64:
        size = self.size
        able = ranks_with(player.hand, size) >> 4 * self.top + 4 << 4 * self.top + 4
        if self.bombs:
            able &= ~whole_ranks(player.hand & _FOURS)
        if not able:
            return 0
        self.size_up(player)
        urge = player.answer + player.answer_size * float(size)
        urge += player.answer_late / float(self.shortest_rival)
        urge += player.answer_threat if self.threatens() else 0.0
        control = player.answer_holds + player.answer_holds_when_weak * self.weakness
        control += player.answer_holds_when_strong * self.strength
        blocks = self.players[self.next_with_cards(self.turn)].held == size
        best: i64 = 0
        most = 0.0
        while able:
            step = lowest_step(able)
            able &= able - 1
            cards, spare = size << 4 * step, at_step(player.hand, step) - size
            holds, low = self.holds(player, step, size), self.lowness(step)
            loose = 1 if spare and self.holds(player, step, spare) < 1.0 else 0
            if cards == player.hand or (holds == 1.0 and self.unsure_sets + loose <= 1):
                return cards
            merit = urge + low + control * holds - (player.answer_blocks * low if blocks else 0.0)
            if spare:
                merit += player.answer_split + player.answer_low_split * low
            if merit > most:
                best, most = cards, merit
        return best

    def threatens(self) -> bool:
        return 0 < self.players[self.last_player].held <= _FEW_CARDS

    def bomb(self, player: Player) -> i64:
        fours = player.hand & _FOURS
        if not fours or not self.bombs:
            return 0
        self.size_up(player)
        merit = player.bomb + player.bomb_when_weak * self.weakness - self.lowness(self.top)
        merit += player.bomb_threat if self.threatens() else 0.0
        worth_it = merit > 0.0 and player is not self.players[self.last_player]
        return fours & -fours if worth_it or self.unsure_sets <= 1 else 0

    def choice(self, player: Player) -> i64:
        return self.answer(player) or self.bomb(player) if self.size else self.lead(player)

    # The game.

    def play_out(self) -> None:
        while self.out < self.seats - 1:
            cards = self.choice(self.players[self.turn])
            if cards:
                self.play(self.turn, cards)
                self.offer_bombs()
                continue
            self.passes += 1
            rivals = self.seats - self.out - (1 if self.players[self.last_player].held else 0)
            if self.passes < rivals:
                self.turn = self.next_with_cards(self.turn)
            else:
                self.clear_pile()

    def offer_bombs(self) -> None:
        for seat in range(self.seats):
            if self.size and seat != self.turn and self.out < self.seats - 1:
                cards = self.bomb(self.players[seat])
                if cards:
                    self.play(seat, cards)

    def play(self, seat: i64, cards: i64) -> None:
        player = self.players[seat]
        self.top, self.size = lowest_step(cards), total(cards)
        self.last_player, self.passes = seat, 0
        self.in_hands -= cards
        player.hand -= cards
        player.held -= self.size
        if not player.held:
            player.place = self.out
            self.out += 1
        closes = self.closing_cards and self.top == _JOKER_STEP
        if closes or (self.bombs and self.size == BOMB_SIZE):
            self.clear_pile()
        else:
            self.turn = self.next_with_cards(seat)

    def clear_pile(self) -> None:
        winner, self.size = self.last_player, 0
        self.turn = winner if self.players[winner].held else self.next_with_cards(winner)

    def next_with_cards(self, seat: i64) -> i64:
        seat = (seat + 1) % self.seats
        while not self.players[seat].held:
            seat = (seat + 1) % self.seats
        return seat

    def worth(self, seat: int) -> float:
        place = self.players[seat].place
        if self.falls >= 0 and self.players[self.falls].place:
            moves_up = 1 if place > self.players[self.falls].place else 0
            place = self.seats - 1 if seat == self.falls else place - moves_up
        beaten = 1.0 - float(place) / float(self.seats - 1)
        if self.by_rounds:
            return beaten
        worth = _PLACE_WORTH * beaten + (0.0 if place else 1.0)
        for first, player in enumerate(self.players):
            if not player.place:
                closeness = (self.totals[first] / (PRESIDENCIES_TO_WIN - 1)) ** 2
                worth += _MATCH_WORTH * (closeness if first == seat else -closeness)
        return worth
