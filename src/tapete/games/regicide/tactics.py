"""The quick policy of `hard`. It looks only at the hand in turn and at what everyone sees."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...mechanics.bits import count, first
from .scoring import ENEMIES
from .siege import (
    ACES,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JESTERS,
    SPADES,
    Siege,
    plays_of,
    total_of,
    value_at,
)

JESTER_ASIDE: Final = -1  # As a play.

_FATAL: Final = 1000.0
_AVERAGE_CARD: Final = 6
_FULL_TAVERN: Final = 24.0
_LOW_TAVERN: Final = 8
_GOOD_DIAMOND: Final = 6  # A higher one rarely draws more.


@final
class Tactics:
    """Weights are in points of card value."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.club: Final = weights["club"]
        self.club_point: Final = weights["club_point"]
        self.diamond: Final = weights["diamond"]
        self.diamond_point: Final = weights["diamond_point"]
        self.heart: Final = weights["heart"]
        self.heart_point: Final = weights["heart_point"]
        self.heart_in_need: Final = weights["heart_in_need"]
        self.spade: Final = weights["spade"]
        self.spade_point: Final = weights["spade_point"]
        self.jester: Final = weights["jester"]
        self.ace: Final = weights["ace"]
        self.idle: Final = weights["idle"]
        self.a_diamond_kept: Final = weights["a_diamond_kept"]
        self.diamond_point_kept: Final = weights["diamond_point_kept"]
        self.kill_next: Final = weights["kill_next"]
        self.recruit_next: Final = weights["recruit_next"]
        self.draw: Final = weights["draw"]
        self.damage: Final = weights["damage"]
        self.heal: Final = weights["heal"]
        self.heal_in_need: Final = weights["heal_in_need"]
        self.low_tavern: Final = weights["low_tavern"]
        self.yielding: Final = weights["yielding"]
        self.relief: Final = weights["relief"]
        self.kill: Final = weights["kill"]
        self.kill_point: Final = weights["kill_point"]
        self.recruit: Final = weights["recruit"]
        self.recruit_point: Final = weights["recruit_point"]
        self.shield: Final = weights["shield"]
        self.long_shield: Final = weights["long_shield"]
        self.suffering: Final = weights["suffering"]
        self.any_suffering: Final = weights["any_suffering"]
        self.forced_jester: Final = weights["forced_jester"]
        self.partner_at_risk: Final = weights["partner_at_risk"]
        self.partner_margin: Final = weights["partner_margin"]
        self.finish_seen: Final = weights["finish_seen"]
        self.weakness: Final = weights["weakness"]
        self.barred: Final = weights["barred"]
        self.diamond_hoped: Final = weights["diamond_hoped"]
        self.exhaustion: Final = weights["exhaustion"]
        self.dry: Final = weights["dry"]
        self.jester_played: Final = weights["jester_played"]
        self.jester_threat: Final = weights["jester_threat"]
        self.jester_for_spades: Final = weights["jester_for_spades"]
        self.jester_for_diamonds: Final = weights["jester_for_diamonds"]
        self.jester_for_clubs: Final = weights["jester_for_clubs"]
        self.new_card: Final = weights["new_card"]
        self._least_cost = 0.0
        self._cheapest: i64 = 0

    def play_out(self, siege: Siege) -> None:
        while not siege.over:
            if siege.naming:
                siege.begin_turn(_fullest_hand(siege))
                continue
            cards = self.payment(siege) if siege.suffering else self.attack(siege)
            if cards == JESTER_ASIDE:
                siege.use_jester_aside()
            elif siege.suffering:
                siege.pay(cards)
            else:
                siege.play(cards)

    # What cards are worth.

    def _worth(self, siege: Siege, cards: i64) -> float:
        worth = 0.0
        while cards:
            card = cards & -cards
            cards ^= card
            value = float(value_at(first(card)))
            if card & CLUBS:
                worth += self.club + self.club_point * value
            elif card & DIAMONDS:
                worth += self.diamond + self.diamond_point * value
            elif card & HEARTS:
                need = self.heart_in_need if len(siege.tavern) < 2 * _LOW_TAVERN else 0.0
                worth += self.heart + (self.heart_point + need) * value
            elif card & SPADES:
                worth += self.spade + self.spade_point * value
            else:
                worth += self.jester
            worth += (self.ace if card & ACES else 0.0) + (
                self.idle if card & siege.immune else 0.0
            )
        return worth

    def _refill(self, kept: i64) -> float:
        """Diamonds are the only way to draw, so it matters most to keep one."""
        diamonds = kept & DIAMONDS
        if not diamonds:
            return 0.0
        draws = min(_GOOD_DIAMOND, total_of(diamonds))
        return self.a_diamond_kept + self.diamond_point_kept * float(draws)

    # Suffering.

    def payment(self, siege: Siege) -> i64:
        hand = siege.hand()
        if total_of(hand) < siege.threat():
            return JESTER_ASIDE if siege.aside else hand
        self._least_cost = _FATAL
        self._try_paying(siege, hand & ~JESTERS, 0, siege.threat(), 0.0)
        return self._cheapest

    def _try_paying(self, siege: Siege, rest: i64, paid: i64, owed: i64, cost: float) -> None:
        while rest:
            card = rest & -rest
            rest ^= card
            value, dearer = value_at(first(card)), cost + self._worth(siege, card)
            if dearer >= self._least_cost:
                continue
            if value < owed:
                self._try_paying(siege, rest, paid | card, owed - value, dearer)
                continue
            dearer += self._loss(siege, paid | card)
            if dearer < self._least_cost:
                self._least_cost, self._cheapest = dearer, paid | card

    def _loss(self, siege: Siege, paid: i64) -> float:
        """What a payment takes from a hand, beyond its cards."""
        hand = siege.hand()
        loss = self._refill(hand) - self._refill(hand & ~paid)
        if siege.players == 1:
            loss += self._finish(siege, hand, siege.health)
            loss -= self._finish(siege, hand & ~paid, siege.health)
        return loss

    def cost_of_paying(self, siege: Siege, paid: i64) -> float:
        return self._worth(siege, paid) + self._loss(siege, paid)

    def _finish(self, siege: Siege, kept: i64, health: i64) -> float:
        """The worth of holding a card that beats the enemy next."""
        worth = 0.0
        while kept:
            damage = value_at(first(kept))
            damage *= 2 if kept & -kept & CLUBS & ~siege.immune else 1
            if damage == health:
                return self.kill_next + self.recruit_next
            if damage > health:
                worth = self.kill_next
            kept &= kept - 1
        return worth

    # Attacking.

    def attack(self, siege: Siege) -> i64:
        hand = siege.hand()
        held, room = total_of(hand), siege.room()
        best: i64 = JESTER_ASIDE
        most = -10 * _FATAL
        if siege.aside:
            most = self._merit_of_new_hand(siege, hand) - self.jester
        if hand & JESTERS:
            best, most = hand & JESTERS & -(hand & JESTERS), self.merit_of_jester(siege, hand)
        plays = plays_of(hand)
        if siege.may_yield():
            plays.append(0)
        for play in plays:
            merit = self._merit(siege, play, held, room)
            if merit > most:
                best, most = play, merit
        return best

    def merit(self, siege: Siege, play: i64) -> float:
        return self._merit(siege, play, total_of(siege.hand()), siege.room())

    def _merit(self, siege: Siege, play: i64, held: i64, room: i64) -> float:
        kept, worth, acting = siege.hand() & ~play, total_of(play), play & ~siege.immune
        tavern: i64 = len(siege.tavern)
        healed = min(worth, count(siege.discards)) if acting & HEARTS else 0
        owed = min(worth, room + count(play)) if acting & DIAMONDS else 0
        drawn = min(owed, tavern + healed)
        if siege.strict and drawn < owed:
            return -3 * _FATAL
        damage = 2 * worth if acting & CLUBS else worth
        if damage >= siege.health and siege.beaten == ENEMIES - 1:
            return _FATAL
        own_draws = (drawn + siege.players - 1) // siege.players
        own_draws = min(own_draws, siege.hand_size - count(kept))
        merit = self.draw * float(drawn) + self.damage * float(min(damage, siege.health))
        need = max(0.0, 1 - float(tavern) / _FULL_TAVERN)
        merit += float(healed) * (self.heal + self.heal_in_need * need)
        merit -= self.low_tavern * float(max(0, _LOW_TAVERN - (tavern + healed - drawn)))
        merit -= self._worth(siege, play) + (0.0 if play else self.yielding)
        if drawn and siege.players > 1:
            merit += self.relief * float(drawn * room) / float(siege.players * siege.hand_size)
        attack, left = value_at(siege.enemy), held - worth
        if damage >= siege.health:
            merit += self.kill + self.kill_point * float(attack)
            if damage == siege.health:
                merit += self.recruit + self.recruit_point * float(attack)
            return merit + self._outlook(siege, kept, left, own_draws, attack)
        threat = max(0, siege.threat() - (worth if acting & SPADES else 0))
        health = siege.health - damage
        merit += float(siege.threat() - threat) * (
            self.shield + self.long_shield * float(health) / 10
        )
        merit -= self.suffering * float(threat) + (self.any_suffering if threat else 0.0)
        if left < threat:
            odds = min(1.0, float(own_draws * _AVERAGE_CARD) / (2.5 * float(threat - left)))
            merit -= (1 - odds) * (self.forced_jester if siege.aside else _FATAL)
        if siege.players > 1:
            cards = count(siege.hands[siege.next_seat()]) + drawn // siege.players
            merit -= self.partner_at_risk * max(
                0.0, self.partner_margin + float(threat - cards * _AVERAGE_CARD)
            )
        if left - threat + own_draws * _AVERAGE_CARD < value_at(first(kept & DIAMONDS | JESTERS)):
            kept &= ~DIAMONDS
        if left - threat + own_draws * _AVERAGE_CARD >= health // 2:
            merit += self._finish(siege, kept, health) * self.finish_seen
        return merit + self._outlook(siege, kept, left - threat, own_draws, threat)

    def _outlook(self, siege: Siege, kept: i64, left: i64, draws: i64, threat: i64) -> float:
        """How the hand will stand at its next turn."""
        refill = self._refill(kept)
        short = float(max(0, threat + _AVERAGE_CARD - left - draws * _AVERAGE_CARD))
        if refill:
            return (
                refill
                - self.weakness * short
                - (self.barred if siege.immune == DIAMONDS else 0.0) * short
            )
        hope = self.diamond_hoped * float(draws) / float(draws + 3)
        return (
            hope - self.exhaustion * short - self.dry * float(siege.hand_size - count(kept) - draws)
        )

    def merit_of_jester(self, siege: Siege, hand: i64) -> float:
        if siege.players == 1:
            return self._merit_of_new_hand(siege, hand & ~JESTERS) - self.jester
        merit = self.jester_played + self._refill(hand) + self.jester_threat * float(siege.threat())
        if siege.immune == SPADES:
            return merit + self.jester_for_spades + float(min(siege.threat(), siege.spades_played))
        if siege.immune == DIAMONDS:
            return merit + self.jester_for_diamonds
        return merit + (self.jester_for_clubs if siege.immune == CLUBS else 0.0)

    def _merit_of_new_hand(self, siege: Siege, hand: i64) -> float:
        if siege.strict and len(siege.tavern) < siege.hand_size:
            return -2 * _FATAL
        return self.new_card * float(min(len(siege.tavern), siege.hand_size)) - self._worth(
            siege, hand
        )


def _fullest_hand(siege: Siege) -> i64:
    best = siege.turn
    for seat in range(siege.players):
        if count(siege.hands[seat]) > count(siege.hands[best]):
            best = seat
    return best
