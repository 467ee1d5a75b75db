"""Reading the rival's hand at Gin Rummy, from what they took, passed over and threw."""

from __future__ import annotations

from math import exp
from typing import Final, final

from mypy_extensions import i64

from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.meld_masks import bit_of, highest, mask_of, pips_in, size, unmelded
from .model import CAREFUL, PLAIN, Player
from .rules import DISCARD, DRAW, HAND_SIZE, KNOCK_LIMIT, PASS, TAKE

# How often a rival departs from the model,
_ODD_DRAW: Final = 0.03
_ODD_DISCARD: Final = 0.004  # for each card,
_PLAIN_PLAYS_ON: Final = 0.03  # and with a hand that could knock.
_CAREFUL_PLAYS_ON: Final = 0.2
# In pips: how much weaker an urge makes a discard e times rarer.
_PLAIN_WHIM: Final = 0.4
_CAREFUL_WHIM: Final = 1.3

_USUAL_STOCK: Final = 20
_STEPS_FOR_A_NEW_STYLE: Final = 12
_STEPS_FOR_A_NEW_ORDER: Final = 3


@final
class Turn:
    """One of the rival's turns. `me` is what they then knew of this seat."""

    def __init__(self, upcard: i64, took: bool, drew: bool, me: Player) -> None:
        self.upcard: Final[i64] = upcard
        self.took: Final = took
        self.drew: Final = drew
        self.me: Final = Player(CAREFUL, 0, me.shown, me.thrown)
        self.discard: i64 = 0


@final
class Reading:
    """A Metropolis walk over the rival's style and the cards that came to them unseen, in order.

    After a `wander`, `rival` is a likely rival and `stock` has the other unseen cards.
    """

    def __init__(self, view: View, luck: FastChance) -> None:
        seat = view.waiting[0]
        theirs = zone_id("hand", 1 - seat)
        certain = view.memory.certain(theirs)
        unseen = (view.memory.possible(theirs) | view.memory.possible("stock")) - certain
        self._luck: Final = luck
        self.me: Final = Player(CAREFUL, mask_of(view.hand))
        self.rival: Final = Player(CAREFUL)
        self._turns: Final[list[Turn]] = []
        self._came: Final[list[int]] = []  # Those dealt, then those drawn.
        self._follow(view, seat)
        self._known_from_the_start: i64 = 0
        if not self._explains(mask_of(certain), mask_of(unseen)):
            self._turns.clear()
            self._came.clear()
            self._known_from_the_start = self.rival.shown = mask_of(certain)
        cards = unseen.listed()
        luck.shuffle(cards)
        self.stock: Final[list[int]] = [bit_of(card) for card in cards]
        for _ in range(HAND_SIZE - len(certain)):
            self._came.append(self.stock.pop())
        self._dealt: Final[int] = HAND_SIZE - size(self._known_from_the_start)
        self._unseen: Final[i64] = mask_of(unseen)
        self._guess: Final = Player(CAREFUL)
        self._likelihood = self._replay()
        self.rival.hand = self._guess.hand

    def _follow(self, view: View, seat: int) -> None:
        upcard: i64 = 0
        passes = 0
        for event in view.history:
            if isinstance(event, Moved) and event.target == "discards":
                upcard = mask_of(event.cards)
            if not isinstance(event, Played):
                continue
            move, player = event.move, self.me if event.seat == seat else self.rival
            if move.uses(DISCARD):
                card = mask_of(move.cards)
                if player is self.rival and self._turns:
                    self._turns[-1].discard = card
                    if not card & player.shown:
                        self._came.append(card)
                player.shown &= ~card
                player.thrown |= card
                passes = 0
                continue
            if player is self.rival:
                offered = 0 if passes == view.players else upcard
                self._turns.append(Turn(offered, move.uses(TAKE), move.uses(DRAW), self.me))
            player.shown |= upcard if move.uses(TAKE) else 0
            passes += move.uses(PASS)

    def _explains(self, certain: i64, unseen: i64) -> bool:
        """Whether the history is whole, and agrees with the memory."""
        draws = len([turn for turn in self._turns if turn.drew])
        whole = all([bool(turn.discard) == (turn.took or turn.drew) for turn in self._turns])
        counted: bool = len(self._came) - size(certain) == draws
        return whole and counted and certain == self.rival.shown and not unseen & self.rival.thrown

    def wander(self, steps: int) -> None:
        luck, came, stock, guess = self._luck, self._came, self.stock, self._guess
        for step in range(steps if came else 0):
            style, at = guess.style, luck.below(len(came))
            reorders = not self._unseen & came[at] or step % _STEPS_FOR_A_NEW_ORDER == 1
            others = came if reorders else stock
            other = luck.below(len(others))
            if others is came and at < self._dealt and other < self._dealt:
                continue
            came[at], others[other] = others[other], came[at]
            if luck.below(_STEPS_FOR_A_NEW_STYLE) == 0:
                guess.style = CAREFUL if style is PLAIN else PLAIN
            bar = luck.fraction() * self._likelihood
            likelihood = self._replay(bar)
            if likelihood > bar:
                self._likelihood = likelihood
                self.rival.hand, self.rival.style = guess.hand, guess.style
            else:
                came[at], others[other] = others[other], came[at]
                guess.style = style

    def _replay(self, bar: float = 0.0) -> float:
        """How likely the rival's turns were with these cards. It gives up once below `bar`."""
        guess, likelihood, arrived = self._guess, 1.0, self._dealt
        guess.hand, guess.thrown = self._known_from_the_start, 0
        for at in range(arrived):
            guess.hand |= self._came[at]
        for turn in self._turns:
            if turn.upcard and guess.wants(turn.upcard, _USUAL_STOCK) != turn.took:
                likelihood *= _ODD_DRAW
            if turn.took:
                guess.hand |= turn.upcard
            elif turn.drew:
                guess.hand |= self._came[arrived]
                arrived += 1
            if turn.discard:
                if likelihood < bar or not turn.discard & guess.hand:
                    return 0.0
                likelihood *= _chance_of_discard(guess, turn)
                guess.throw(turn.discard)
        return likelihood


def _chance_of_discard(player: Player, turn: Turn) -> float:
    loose, plain = unmelded(player.hand), player.style.plain
    rest = loose & ~turn.upcard
    plays_on = 1.0
    if pips_in(loose ^ highest(rest)) <= KNOCK_LIMIT:
        plays_on = _PLAIN_PLAYS_ON if plain else _CAREFUL_PLAYS_ON
    if not turn.discard & rest:
        return plays_on * _ODD_DISCARD
    whim, chosen, total = _PLAIN_WHIM if plain else _CAREFUL_WHIM, 0.0, 0.0
    while rest:
        card = rest & -rest
        rest ^= card
        weight = exp(player.urge_to_throw(card, loose, turn.me) / whim)
        total += weight
        if card == turn.discard:
            chosen = weight
    return plays_on * (_ODD_DISCARD + chosen / total)
