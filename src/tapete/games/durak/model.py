"""A quick model of Durak, played by rules of thumb that use only what each seat can know."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import NO_CARDS, Card, Cards, Suit
from ...search.tallies import ONE_OF_EACH, count, lowest_step, whole_ranks
from .rules import HAND_SIZE, MOST_ATTACKS, Durak

TRUMPS: Final = ONE_OF_EACH << 3
_MOST_BOUTS: Final = 120  # Beyond them, the same cards are going round.
_DRAW_WORTH: Final = 0.75
_NO_COVER: Final = 1000.0


def bit_of(card: Card, trump: Suit) -> i64:
    """The suits are turned so that trumps come last."""
    place: i64 = (card.number + 11) % 13 * 4 + (card.suit.index + 3 - trump.index) % 4
    return 1 << place


def bits_of(cards: Cards, trump: Suit) -> i64:
    bits: i64 = 0
    for card in cards.listed():
        bits |= bit_of(card, trump)
    return bits


def beating(card: i64) -> i64:
    suit: i64 = ONE_OF_EACH
    while not suit & card:
        suit <<= 1
    higher = suit & -(card << 1)
    return higher if card & TRUMPS else higher | TRUMPS


def hardest(attacks: i64) -> i64:
    cards = attacks & TRUMPS or attacks
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


@final
class Manner:
    """What things are worth at one stage of the game, in ranks of a card."""

    def __init__(self, weights: dict[str, float], stage: str) -> None:
        self.trump: Final = weights[f"{stage}_trump"]
        self.lead_twin: Final = weights[f"{stage}_lead_twin"]
        self.lead_stumps: Final = weights[f"{stage}_lead_stumps"]
        self.add_up_to: Final = weights[f"{stage}_add_up_to"]
        self.add_stumps: Final = weights[f"{stage}_add_stumps"]
        self.add_for_each_held: Final = weights[f"{stage}_add_for_each_held"]
        self.cover_safe_rank: Final = weights[f"{stage}_cover_safe_rank"]
        self.cover_twin: Final = weights[f"{stage}_cover_twin"]
        self.cover_up_to: Final = weights[f"{stage}_cover_up_to"]
        self.cover_for_each_attack: Final = weights[f"{stage}_cover_for_each_attack"]
        self.take_good_card: Final = weights[f"{stage}_take_good_card"]
        self.transfer: Final = weights[f"{stage}_transfer"]

    def price(self, card: i64) -> float:
        return float(lowest_step(card)) + (self.trump if card & TRUMPS else 0.0)


@final
class Player:
    def __init__(self, weights: dict[str, float]) -> None:
        self.early: Final = Manner(weights, "early")
        self.late: Final = Manner(weights, "late")  # Once the stock is gone.
        self.hand: i64 = 0
        self.shown: i64 = 0  # The cards that everyone saw it pick up.
        self.out = False
        self.done = False  # Whether it has declined to add to the table as it stands.


@final
class Model:
    def __init__(self, weights: list[dict[str, float]]) -> None:
        self.players: Final = [Player(each) for each in weights]
        self.seats: Final[i64] = len(weights)
        self.shown = [NO_CARDS] * len(weights)  # What each was seen to take before a `load`.
        self.stock: list[int] = []
        self.hidden: i64 = 0  # The cards that have yet to be seen by all.
        self.table: i64 = 0
        self.open: i64 = 0  # The attacks that are not yet covered.
        self.attacks: i64 = 0
        self.opener: i64 = 0
        self.defender: i64 = 0
        self.still_in: i64 = 0
        self.transfers = False

    def load(self, game: Durak) -> None:
        trump = game.trump
        self.stock = [bit_of(card, trump) for card in game.stock.order]
        self.hidden = 0
        for card in self.stock[1:]:
            self.hidden |= card
        self.table = bits_of(game.attacks.cards | game.defences.cards, trump)
        self.open = 0
        for at in game.unbeaten():
            self.open |= bit_of(game.attacks.order[at], trump)
        for seat, player in enumerate(self.players):
            player.hand = bits_of(game.hands[seat].cards, trump)
            player.shown = player.hand & bits_of(self.shown[seat], trump)
            player.out = seat in game.out
            player.done = not self.open and self.table != 0 and seat not in game.waiting
            self.hidden |= player.hand ^ player.shown
        self.attacks, self.opener, self.defender = len(game.attacks), game.opener, game.defender
        self.still_in, self.transfers = self.seats - len(game.out), game.options.transfer

    # The rules of thumb. No card, as an answer, means to pick up or to add nothing.

    def manner(self, player: Player) -> Manner:
        return player.early if self.stock else player.late

    def stumps(self, player: Player, card: i64) -> float:
        """The chance that the defender cannot beat a card."""
        defender, covers = self.players[self.defender], beating(card)
        if self.still_in == 2 and not self.stock:  # The rival holds all the other cards.
            return 0.0 if defender.hand & covers else 1.0
        if defender.shown & covers:
            return 0.0
        unseen = self.hidden & ~player.hand
        miss, chance = 1.0 - float(count(unseen & covers)) / float(count(unseen) or 1), 1.0
        for _ in range(count(defender.hand ^ defender.shown)):
            chance *= miss
        return chance

    def opening(self, player: Player) -> i64:
        manner, least = self.manner(player), _NO_COVER
        rest = player.hand
        best: i64 = 0
        sure: i64 = 0
        while rest:
            card = rest & -rest
            rest ^= card
            stumps = self.stumps(player, card)
            twins = float(count(player.hand & whole_ranks(card) & ~TRUMPS & ~card))
            cost = manner.price(card) - manner.lead_twin * twins - manner.lead_stumps * stumps
            if stumps == 1.0:
                sure |= card
            if cost < least:
                best, least = card, cost
        if sure and self.still_in == 2 and not self.stock and count(player.hand ^ sure) <= 1:
            return sure & -sure  # A rival who picks up never gets the lead.
        return best

    def addition(self, player: Player) -> i64:
        rest = player.hand & whole_ranks(self.table)
        if not rest:
            return 0
        manner = self.manner(player)
        least = manner.add_up_to + manner.add_for_each_held * float(count(player.hand))
        if not self.stock and not player.hand & (player.hand - 1):
            return rest
        best: i64 = 0
        while rest:
            card = rest & -rest
            rest ^= card
            cost = manner.price(card) - manner.add_stumps * self.stumps(player, card)
            if cost < least:
                best, least = card, cost
        return best

    def cover(self, player: Player, hand: i64, attack: i64) -> i64:
        manner, least, safe = self.manner(player), _NO_COVER, whole_ranks(self.table)
        rest = hand & beating(attack)
        best: i64 = 0
        while rest:
            card = rest & -rest
            rest ^= card
            cost = manner.price(card) - (manner.cover_safe_rank if card & safe else 0.0)
            if (hand ^ card) & whole_ranks(card):
                cost += manner.cover_twin
            if cost < least:
                best, least = card, cost
        return best

    def cost_of_covering(self, player: Player) -> float:
        """Over that of picking up."""
        manner, hand, attacks = self.manner(player), player.hand, self.open
        cost = -manner.cover_for_each_attack * float(self.attacks)
        while attacks:
            attack = hardest(attacks)
            card = self.cover(player, hand, attack)
            if not card:
                return _NO_COVER
            attacks ^= attack
            hand ^= card
            cost += manner.price(card) - manner.cover_up_to
            cost += manner.take_good_card * manner.price(attack)
        return cost if hand else -_NO_COVER

    def defence(self, player: Player) -> i64:
        """A cover for the hardest attack, or the negative of a card to transfer with."""
        cost, manner = self.cost_of_covering(player), self.manner(player)
        twins = player.hand & whole_ranks(self.table)
        if twins and self.transfers and self.table == self.open:
            twin, heir = twins & -twins, self.players[self.next_in(self.defender)]
            gain = manner.cover_up_to + manner.transfer - manner.price(twin)
            if count(heir.hand) > self.attacks and -gain < min(cost, 0.0):
                return -twin
        return self.cover(player, player.hand, hardest(self.open)) if cost < 0.0 else 0

    # The game.

    def play_out(self) -> None:
        for _ in range(_MOST_BOUTS):
            if self.still_in < 2:
                return
            beaten = self.play_bout()
            defender = self.players[self.defender]
            if not beaten:
                defender.hand |= self.table
                defender.shown |= self.table
            self.table = self.open = self.attacks = 0
            for steps in range(self.seats):
                player = self.players[(self.opener + steps) % self.seats]
                if player is not defender:
                    self.refill(player)
            self.refill(defender)
            leads = beaten and not defender.out
            self.opener = self.defender if leads else self.next_in(self.defender)
            self.defender = self.next_in(self.opener)

    def play_bout(self) -> bool:
        """Whether the attack is beaten off."""
        if not self.table:
            self.attack(self.players[self.opener], self.opening(self.players[self.opener]))
        while self.open or self.somebody_adds():
            defender = self.players[self.defender]
            card = self.defence(defender)
            if not card:
                return False
            if card < 0:
                self.attack(defender, -card)
                self.defender = self.next_in(self.defender)
            else:
                self.lay(defender, card)
                self.open ^= hardest(self.open)
        return True

    def somebody_adds(self) -> bool:
        if self.attacks == MOST_ATTACKS or not self.players[self.defender].hand:
            return False
        for steps in range(1, self.seats):
            player = self.players[(self.defender + self.seats - steps) % self.seats]
            card = 0 if player.done else self.addition(player)
            if card:
                self.attack(player, card)
                return True
        return False

    def attack(self, player: Player, card: i64) -> None:
        self.lay(player, card)
        self.open |= card
        self.attacks += 1
        for each in self.players:
            each.done = False

    def lay(self, player: Player, card: i64) -> None:
        player.hand ^= card
        player.shown &= ~card
        self.hidden &= ~card
        self.table |= card

    def refill(self, player: Player) -> None:
        while self.stock and count(player.hand) < HAND_SIZE:
            card: i64 = self.stock.pop()
            player.hand |= card
            player.shown |= card & ~self.hidden
        if not player.hand and not player.out:
            player.out = True
            self.still_in -= 1

    def next_in(self, seat: i64) -> i64:
        for steps in range(1, self.seats):
            if not self.players[(seat + steps) % self.seats].out:
                return (seat + steps) % self.seats
        return seat

    def worth(self, seat: int) -> float:
        if self.players[seat].out:
            return 1.0 if self.still_in else _DRAW_WORTH
        return 0.0 if self.still_in == 1 else _DRAW_WORTH / 2
