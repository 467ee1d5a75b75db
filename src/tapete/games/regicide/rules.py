"""The rules of Regicide: together, beat the twelve court cards one after another."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, JOKER, NO_CARDS, SPADES, Cards, Rank, Suit
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import NOTHING, Choice, Offer, any_of, each_of
from ...engine.sheet import Item
from ...engine.table import BOTTOM
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy
from . import combat, refusals, scoring
from .combat import HAND_SIZE_FOR, Blow, full_health, total, value
from .scoring import ENEMIES, Entry, Options

PLAY: Final = Verb("play")
YIELD: Final = Verb("yield")
DISCARD: Final = Verb("discard")
NEXT: Final = Verb("next")  # Names the seat that goes after a jester.
VOLUNTEER: Final = Verb("volunteer")
JESTER: Final = Verb("jester")  # Uses one of those that wait aside.

JESTERS_FOR: Final = {1: 2, 2: 0, 3: 1, 4: 2}
COURTS: Final = {"jacks": Rank.JACK, "queens": Rank.QUEEN, "kings": Rank.KING}


class Phase(Word):
    ATTACKING = auto()
    SUFFERING = auto()
    NAMING = auto()


class Defeat(Word):
    OVERWHELMED = auto()
    STUCK = auto()
    TAVERN_EMPTY = auto()


@final
class Regicide(Game[Options, Entry]):
    """Regicide for one to four, who win or lose together. The stock is the tavern."""

    id: ClassVar = "regicide"
    public: ClassVar = (
        "phase",
        "turn",
        "beaten",
        "health",
        "shield",
        "spades_played",
        "immune",
        "last_play",
        "yields",
        "volunteers",
        "defeat",
    )
    records: ClassVar = (Phase, Defeat, Entry)

    def __init__(self, players: int, options: Options) -> None:
        if options.jesters_aside and players > 1:
            raise Refusal(Text("regicide.refusal.aside_is_solo"))
        super().__init__(players, options, DECK + Cards.collect([JOKER] * JESTERS_FOR[players]))
        self.hand_size: Final = HAND_SIZE_FOR[players]
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.castle: Final = [self.zone(name, SeenBy.NOBODY, ordered=True) for name in COURTS]
        self.enemy: Final = self.zone("enemy", SeenBy.EVERYONE, ordered=True)
        self.played: Final = self.zone("played", SeenBy.EVERYONE, ordered=True)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, ordered=True)
        self.healed: Final = self.zone("healed", SeenBy.NOBODY, ordered=True)  # Being shuffled.
        self.aside: Final = self.zone("aside", SeenBy.EVERYONE)
        self.spent: Final = self.zone("spent", SeenBy.EVERYONE)
        self.phase = Phase.ATTACKING
        self.turn: Seat = 0
        self.beaten = 0
        self.health = 0
        self.shield = 0
        self.spades_played = 0  # What the shield would be, but for immunity.
        self.immune: Suit | None = None
        self.last_play = NO_CARDS
        self.yields = 0  # In a row.
        self.volunteers: tuple[Seat, ...] = ()
        self.defeat: Defeat | None = None

    def deal(self) -> None:
        for floor in self.castle:
            self.sort_out(Cards.ranked(COURTS[floor.name]), floor)
        if self.options.jesters_aside:
            self.give(self.deck - DECK, self.stock, self.aside)
        self.deal_out(self.hands, self.hand_size)
        self.meet_enemy()
        self.begin_turn(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        hand = self.hands[seat].cards
        jester = Offer(JESTER) if self.aside.cards else NOTHING
        if self.phase is Phase.NAMING:
            return Offer(NEXT, then=(Choice([str(each) for each in range(self.players)]),))
        if self.phase is Phase.SUFFERING:
            # Only in a sampled world can a doomed hand get this far. It is given up whole.
            damage = self.threat() if self.can_suffer() else total(hand)
            enough = combat.any_that_pay(hand, damage)
            larger = [Offer(DISCARD, size, hand) for size in range(enough, len(hand) + 1)]
            smaller = combat.payments(hand, damage, enough)
            return any_of([*larger, jester, each_of(DISCARD, smaller)])
        yielding = Offer(YIELD) if self.may_yield() else jester
        return any_of([Offer(PLAY, 1, hand), yielding, each_of(PLAY, combat.groups(hand))])

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        asked = self.phase is Phase.NAMING and seat not in self.volunteers
        return Offer(VOLUNTEER) if asked else NOTHING

    def may_yield(self) -> bool:
        """Not when all the others just have, so never alone."""
        return self.yields < self.players - 1

    def threat(self) -> int:
        return max(0, value(self.enemy.top) - self.shield)

    def can_suffer(self) -> bool:
        return total(self.hands[self.turn].cards) >= self.threat() or bool(self.aside.cards)

    def plausible(self) -> bool:
        return not self.in_round or self.phase is not Phase.SUFFERING or self.can_suffer()

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if move.uses(JESTER) and not self.aside.cards:
            return Text("regicide.refusal.no_jester_aside")
        if seat not in self.waiting:
            again = move.uses(VOLUNTEER) and seat in self.volunteers
            return Text("regicide.refusal.already_volunteered") if again else None
        if self.phase is Phase.NAMING:
            return Text("regicide.refusal.name_a_seat")
        if not move.cards <= self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if self.phase is Phase.SUFFERING:
            paid = total(move.cards) if move.uses(DISCARD) else None
            return refusals.of_payment(paid, self.threat())
        if move.uses(DISCARD):
            return Text("regicide.refusal.nothing_to_suffer")
        if move.uses(YIELD) and not self.may_yield():
            return refusals.of_yielding(self.players)
        return refusals.of_play(move.cards) if move.uses(PLAY) else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            self.yields, self.last_play = 0, move.cards
            self.give(move.cards, self.hands[seat], self.played)
            if JOKER in move.cards:
                self.play_jester()
            else:
                self.attack(move.cards)
        elif move.uses(YIELD):
            self.yields += 1
            self.announce("regicide.news.yielded", who=seat)
            self.suffer()
        elif move.uses(DISCARD):
            self.pay(move.cards)
        elif move.uses(NEXT):
            self.volunteers = ()
            self.announce("regicide.news.named", whom=int(move.words[0]))
            self.begin_turn(int(move.words[0]))
        elif move.uses(VOLUNTEER):
            self.volunteers = (*self.volunteers, seat)
        else:
            self.put(JOKER, self.aside, self.spent)
            self.change_hand()

    # A turn.

    def begin_turn(self, seat: Seat) -> None:
        self.phase, self.turn = Phase.ATTACKING, seat
        if self.hands[seat].cards or self.may_yield() or self.aside.cards:
            self.wait_for(seat)
        else:
            self.lose(Defeat.STUCK)

    def attack(self, cards: Cards) -> None:
        """The powers act first, hearts before diamonds, even on a killing blow."""
        blow = Blow(cards, self.immune)
        self.shield += blow.shields
        self.spades_played += total(cards) if cards.of(SPADES) else 0
        self.heal(blow.heals)
        if not self.draw_around(blow.draws):
            return
        self.health -= blow.damage
        self.announce("regicide.news.hit", who=self.turn, cards=cards, n=blow.damage)
        if self.health > 0:
            self.suffer()
        else:
            self.beat_enemy()

    def heal(self, count: int) -> None:
        """Discards taken at random go under the tavern, in an order that nobody knows."""
        if count and self.discards.cards:
            shuffled = self.discards.order.copy()
            self.chance.shuffle(shuffled)
            self.give(Cards.collect(shuffled[:count]), self.discards, self.healed)
            self.shuffle(self.healed)
            while self.healed.cards:
                self.shift(self.healed, BOTTOM, self.stock, BOTTOM)

    def draw_around(self, count: int) -> bool:
        """Deal from the current player on, skipping full hands. False if it loses the match."""
        seat = self.turn
        for _ in range(min(count, sum([self.hand_size - len(hand) for hand in self.hands]))):
            if not self.stock.cards:
                if self.options.strict_empty_tavern:
                    self.lose(Defeat.TAVERN_EMPTY)
                break
            while len(self.hands[seat]) == self.hand_size:
                seat = self.left_of(seat)
            self.draw(self.stock, self.hands[seat])
            seat = self.left_of(seat)
        return self.in_round

    def suffer(self) -> None:
        self.phase = Phase.SUFFERING
        if not self.threat():
            self.begin_turn(self.left_of(self.turn))
        elif self.can_suffer():
            self.wait_for(self.turn)
        else:
            self.lose(Defeat.OVERWHELMED)

    def pay(self, cards: Cards) -> None:
        self.give(cards, self.hands[self.turn], self.discards)
        self.announce("regicide.news.discarded", who=self.turn, cards=cards)
        if total(cards) >= self.threat():
            self.begin_turn(self.left_of(self.turn))
        else:
            self.lose(Defeat.OVERWHELMED)

    # Jesters.

    def play_jester(self) -> None:
        """In company it lifts the immunity, and the spades already played start to shield."""
        if self.players == 1:
            self.change_hand()
        else:
            self.immune, self.shield = None, self.spades_played
            self.phase = Phase.NAMING
            self.announce("regicide.news.jester", who=self.turn)

    def change_hand(self) -> None:
        """Alone, a jester trades the whole hand for a new one, and the same step goes on."""
        self.sweep(self.hands[self.turn], self.discards)
        self.announce("regicide.news.new_hand")
        if not self.draw_around(self.hand_size):
            return
        if self.phase is Phase.SUFFERING:
            self.suffer()
        else:
            self.begin_turn(self.turn)

    # Enemies.

    def meet_enemy(self) -> None:
        floor = self.castle[self.beaten * len(self.castle) // ENEMIES]
        enemy = self.draw(floor, self.enemy)
        self.health, self.immune = full_health(enemy), enemy.suit
        self.shield, self.spades_played, self.last_play = 0, 0, NO_CARDS

    def beat_enemy(self) -> None:
        """An exact kill recruits the enemy. Whoever beat it starts on the next."""
        exact = self.health == 0
        news = "regicide.news.recruited" if exact else "regicide.news.beaten"
        self.announce(news, card=self.enemy.top)
        self.linger()
        self.beaten += 1
        self.draw(self.enemy, self.stock if exact else self.discards)
        self.sweep(self.played, self.discards)
        if self.beaten == ENEMIES:
            self.end_round(Entry(self.beaten))
        else:
            self.meet_enemy()
            self.begin_turn(self.turn)

    def lose(self, defeat: Defeat) -> None:
        self.defeat = defeat
        self.announce(f"regicide.defeat.{defeat.name.lower()}", who=self.turn)
        self.linger()
        self.end_round(Entry(self.beaten))

    # Scoring.

    def scores(self) -> tuple[int, ...]:
        return (self.beaten,) * self.players

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.players)

    def winners(self) -> list[Seat]:
        return scoring.winners(Entry(self.beaten), self.players)

    def finished(self) -> bool:
        return True
